#pragma once

#include "games/thunder/view/enemy_looks.hpp"

namespace arcade::thunder {

/// A hull with its parts at rest, as large as fits in `box`.
void draw_portrait(const gfx::Canvas& canvas, Box box, const EnemyLook& look);

}  // namespace arcade::thunder
