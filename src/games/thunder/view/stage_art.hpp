#pragma once

#include "games/shooter/view/wardrobe.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// Adds the map rows, scenery, enemies and bosses that `stage` shows from `tick` on.
void add_stage(shooter::Wardrobe& wardrobe, const Stage& stage, int tick);

}  // namespace arcade::thunder
