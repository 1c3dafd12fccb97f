#pragma once

#include "arcade/game/simulation.hpp"
#include "games/brick/pilot/pilot.hpp"
#include "games/brick/view/classic_view.hpp"
#include "games/brick/view/levels_view.hpp"

namespace arcade::brick {

struct ClassicParts {
    using Rules = Classic;
    using View = ClassicView;
    using Pilot = brick::Pilot<ClassicOutlook>;
    static constexpr bool has_start_points = false;

    static Classic start(const RunSpec& spec) { return Classic({.seed = spec.seed}); }
    static void tally(const Classic& rules, Tallies& tallies);
    static std::string place(const Classic& rules, const lang::Language& language);
    static nlohmann::json detail(const Classic& rules);
    static game::Milestones milestones(const Classic& rules);
    static game::Hazards hazards(const Classic& rules);
    static std::optional<game::Culprit> culprit(const Classic& rules);
};

struct LevelsParts {
    using Rules = Levels;
    using View = LevelsView;
    using Pilot = brick::Pilot<LevelsOutlook>;
    static constexpr bool has_start_points = true;

    static Levels start(const RunSpec& spec);
    static void tally(const Levels& rules, Tallies& tallies);
    static std::string place(const Levels& rules, const lang::Language& language);
    static nlohmann::json detail(const Levels& rules);
    static game::Milestones milestones(const Levels& rules);
    static game::Hazards hazards(const Levels& rules);
    static std::optional<game::Culprit> culprit(const Levels& rules);
    static nlohmann::json start_point(const Levels& rules);
    static bool can_keep_playing(const Levels& rules) { return rules.outcome() == Outcome::lost; }
};

/// A run of either mode.
[[nodiscard]] std::unique_ptr<game::Simulation> start_run(const RunSpec& spec);

}  // namespace arcade::brick
