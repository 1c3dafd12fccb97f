#pragma once

#include "arcade/game/achievement.hpp"
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {

/// The tally that holds the number of the farthest place that a campaign has reached.
inline constexpr std::string_view reached_tally = "reached";

void tally_of(const Campaign& rules, game::Tallies& tallies);

[[nodiscard]] std::vector<game::Achievement> achievements();

}  // namespace arcade::thunder
