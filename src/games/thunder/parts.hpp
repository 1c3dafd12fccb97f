#pragma once

#include <nlohmann/json_fwd.hpp>

#include "arcade/game/hindsight.hpp"
#include "games/thunder/pilot/pilot.hpp"
#include "games/thunder/view/view.hpp"

namespace arcade::thunder {

/// The tally that holds the number of the farthest place that a campaign has reached.
inline constexpr std::string_view reached_tally = "reached";

struct Parts {
    using Rules = Campaign;
    using View = thunder::View;
    using Pilot = thunder::Pilot;
    static constexpr bool has_start_points = true;

    static Rules start(const RunSpec& spec);
    static void tally(const Rules& rules, Tallies& tallies);
    static std::string place(const Rules& rules, const lang::Language& language);
    static nlohmann::json detail(const Rules& rules);
    static game::Milestones milestones(const Rules& rules);
    static game::Hazards hazards(const Rules& rules);
    static std::optional<game::Culprit> culprit(const Rules& rules);
    static nlohmann::json start_point(const Rules& rules);
    static bool can_keep_playing(const Rules& rules);
};

}  // namespace arcade::thunder
