#pragma once

#include <vector>

#include "games/shooter/view/scrolling.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// The map rows, scenery, enemies and bosses that `stage` shows from `tick` on, once each and at their sizes.
[[nodiscard]] std::vector<shooter::Prop> art_of(const Stage& stage, int tick);

}  // namespace arcade::thunder
