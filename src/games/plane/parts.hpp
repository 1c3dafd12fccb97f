#pragma once

#include <nlohmann/json_fwd.hpp>

#include "arcade/game/simulation.hpp"
#include "games/plane/pilot/arcade/pilot.hpp"
#include "games/plane/pilot/pilot.hpp"
#include "games/plane/view/arcade/view.hpp"
#include "games/plane/view/view.hpp"

namespace arcade::plane {

template <class ModeRules, class ModeView, class ModePilot>
struct Parts {
    using Rules = ModeRules;
    using View = ModeView;
    using Pilot = ModePilot;
    static constexpr bool has_start_points = false;

    static Rules start(const RunSpec& spec) { return Rules(spec); }
    static void tally(const Rules& rules, Tallies& tallies);
    static std::string place(const Rules& rules, const lang::Language& language) {
        return language("plane.level", lang::number(rules.level()));
    }
    static nlohmann::json detail(const Rules& rules);
    static game::Milestones milestones(const Rules& rules);
    static game::Hazards hazards(const Rules& rules);
    static std::optional<game::Culprit> culprit(const Rules& rules);
};

using ClassicParts = Parts<Classic, View, Pilot>;
using ArcadeParts = Parts<arcade_mode::Arcade, arcade_mode::View, arcade_mode::Pilot>;

/// For the descriptor.
[[nodiscard]] std::unique_ptr<game::Simulation> simulate(const RunSpec& spec);

}  // namespace arcade::plane
