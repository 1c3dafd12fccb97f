#pragma once

#include "arcade/gfx/canvas.hpp"
#include "games/brick/rules/level.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {

inline constexpr Vec2 thumbnail_shape{Level::field.x, Level::brick_size.y * Level::rows};

/// A level in miniature. Bricks that can't be seen in play show as a trace.
void draw_thumbnail(const gfx::Canvas& canvas, Box box, const Level& level, const World& world);

}  // namespace arcade::brick
