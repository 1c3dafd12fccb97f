#pragma once

#include "arcade/gfx/draw_list.hpp"

namespace arcade::gfx {

/// How many columns at each side of a shape of this height differ from all those between them.
[[nodiscard]] int side_width(const ShapeSource& shape, int height);

}  // namespace arcade::gfx
