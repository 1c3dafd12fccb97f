#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::brick {

inline constexpr std::string_view levels_mode = "levels";
/// The tally of how many of our levels lie behind the player.
inline constexpr std::string_view passed_tally = "passed";

[[nodiscard]] game::Descriptor descriptor();

}  // namespace arcade::brick
