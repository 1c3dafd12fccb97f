#pragma once

#include "arcade/gfx/canvas.hpp"

namespace arcade::plane {

/// Each classic enemy beside the hits that it takes and its score.
void draw_enemy_chart(const gfx::Canvas& canvas, Box box);

}  // namespace arcade::plane
