#pragma once

#include <nlohmann/json_fwd.hpp>

#include "arcade/game/hindsight.hpp"
#include "games/snake/pilot/pilot.hpp"
#include "games/snake/view/view.hpp"

namespace arcade::snake {

/// The `game::GameParts` of every mode.
struct Parts {
    using Rules = snake::Rules;
    using View = snake::View;
    using Pilot = snake::Pilot;
    static constexpr bool has_start_points = true;

    [[nodiscard]] static Rules start(const RunSpec& spec);
    static void tally(const Rules& rules, Tallies& tallies);
    [[nodiscard]] static std::string place(const Rules& rules, const lang::Language& language);
    [[nodiscard]] static nlohmann::json detail(const Rules& rules);

    [[nodiscard]] static game::Milestones milestones(const Rules& rules);
    [[nodiscard]] static game::Hazards hazards(const Rules& /*rules*/) { return {}; }
    [[nodiscard]] static std::optional<game::Culprit> culprit(const Rules& rules);

    [[nodiscard]] static nlohmann::json start_point(const Rules& rules);
    [[nodiscard]] static bool can_keep_playing(const Rules& rules);
};

}  // namespace arcade::snake
