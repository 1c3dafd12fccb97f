#pragma once

#include <nlohmann/json_fwd.hpp>

#include "arcade/game/achievement.hpp"
#include "games/plane/rules/classic.hpp"
#include "games/plane/rules/raid/raid.hpp"

// What each mode tells scripts and achievements about a run.
namespace arcade::plane {

[[nodiscard]] nlohmann::json describe(const Classic& rules);
void tally_of(const Classic& rules, game::Tallies& tallies);

namespace raid {

[[nodiscard]] nlohmann::json describe(const Raid& rules);
void tally_of(const Raid& rules, game::Tallies& tallies);

}  // namespace raid
}  // namespace arcade::plane
