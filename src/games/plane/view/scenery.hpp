#pragma once

#include "arcade/gfx/canvas.hpp"

namespace arcade::plane {

/// The sea, its islands and two layers of cloud, `ticks` into a flight. It covers `field`.
void draw_scenery(const gfx::Canvas& canvas, Vec2 field, float ticks);

}  // namespace arcade::plane
