#pragma once

#include <nlohmann/json_fwd.hpp>

#include "arcade/game/simulation.hpp"
#include "games/plane/pilot/arcade/pilot.hpp"
#include "games/plane/pilot/pilot.hpp"
#include "games/plane/view/arcade/view.hpp"
#include "games/plane/view/view.hpp"

namespace arcade::plane {

struct Parts {
    using Rules = Classic;
    using View = plane::View;
    using Pilot = plane::Pilot;
    static constexpr bool has_start_points = false;

    static Rules start(const RunSpec& spec) { return Rules(spec); }
    static void tally(const Rules& rules, Tallies& tallies);
    static std::string place(const Rules& rules, const lang::Language& language);
    static nlohmann::json detail(const Rules& rules);
};

namespace arcade_mode {

struct Parts {
    using Rules = Arcade;
    using View = arcade_mode::View;
    using Pilot = arcade_mode::Pilot;
    static constexpr bool has_start_points = false;

    static Rules start(const RunSpec& spec) { return Rules(spec); }
    static void tally(const Rules& rules, Tallies& tallies);
    static std::string place(const Rules& rules, const lang::Language& language);
    static nlohmann::json detail(const Rules& rules);
};

}  // namespace arcade_mode

/// For the descriptor.
[[nodiscard]] std::unique_ptr<game::Simulation> simulate(const RunSpec& spec);

}  // namespace arcade::plane
