#pragma once

#include "arcade/game/services.hpp"
#include "games/brick/rules/level.hpp"

namespace arcade::brick {

/// How many of our levels lie behind the player.
[[nodiscard]] std::size_t levels_passed(const game::Records& records);
/// How many of a set's levels a run may start at: ours open one by one, and those of other sets are all open.
[[nodiscard]] std::size_t levels_open_in(const LevelSet& set, const game::Records& records);

}  // namespace arcade::brick
