#pragma once

#include "arcade/core/input.hpp"
#include "arcade/core/run.hpp"
#include "arcade/game/hindsight.hpp"
#include "support/catch.hpp"

namespace arcade::testing {

/// What a replay learns from the tick that loses a run.
struct LastTick {
    game::Hazards hazards_before;
    std::optional<game::Culprit> culprit;

    /// Whether the culprit moves, and a hazard of its size was within `travel` of it.
    [[nodiscard]] bool is_traceable(float travel) const {
        return culprit && !culprit->is_fixed && std::ranges::any_of(hazards_before, [&](Circle hazard) {
                   return hazard.radius == culprit->shape.radius &&
                          length(hazard.centre - culprit->shape.centre) <= travel;
               });
    }
};

/// Gives `input` until the run is lost, which must be within five minutes.
template <class Parts>
[[nodiscard]] LastTick lose(typename Parts::Rules& rules, const Input& input = {}) {
    LastTick last;
    for (int tick = 0; tick < 5 * 60 * ticks_per_second && rules.outcome() == Outcome::undecided; ++tick) {
        last.hazards_before = Parts::hazards(rules);
        rules.tick(input);
    }
    REQUIRE(rules.outcome() == Outcome::lost);
    last.culprit = Parts::culprit(rules);
    return last;
}

}  // namespace arcade::testing
