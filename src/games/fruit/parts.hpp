#pragma once

#include <nlohmann/json_fwd.hpp>

#include "arcade/game/hindsight.hpp"
#include "games/fruit/pilot/pilot.hpp"
#include "games/fruit/view/view.hpp"

namespace arcade::fruit {

struct Parts {
    using Rules = RulesWithSet;
    using View = fruit::View;
    using Pilot = fruit::Pilot;
    static constexpr bool has_start_points = true;

    static Rules start(const RunSpec& spec);
    static void tally(const Rules& rules, Tallies& tallies);
    static std::string place(const Rules& rules, const lang::Language& language);
    static nlohmann::json detail(const Rules& rules);
    static game::Milestones milestones(const Rules& rules);
    static game::Hazards hazards(const Rules& rules);
    static std::optional<game::Culprit> culprit(const Rules& rules);
    static nlohmann::json start_point(const Rules& rules);
    static bool can_keep_playing(const Rules& rules) { return rules.can_play_on(); }
};

}  // namespace arcade::fruit
