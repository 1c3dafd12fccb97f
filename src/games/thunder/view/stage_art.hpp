#pragma once

#include "games/shooter/view/preloader.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// Adds the map rows, scenery, enemies and bosses that `stage` shows from `tick` on.
void add_stage(shooter::Preloader& preloader, const Stage& stage, int tick);

}  // namespace arcade::thunder
