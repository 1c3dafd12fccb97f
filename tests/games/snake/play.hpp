#pragma once

#include "games/snake/pilot/pilot.hpp"

namespace arcade::snake {

inline Input press(Actions actions) {
    return {.held = actions, .pressed = actions};
}

template <class Kind>
bool happened(const Round& rules) {
    return std::ranges::any_of(rules.events(),
                               [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

/// Gives `first` for a tick and then `rest` until the snake steps or crashes. Says how many ticks that took.
inline int take_step(Round& rules, const Input& first = {}, const Input& rest = {}) {
    const std::int64_t earlier_steps = rules.steps();
    int ticks = 1;
    for (rules.tick(first); rules.steps() == earlier_steps && rules.outcome() == Outcome::undecided;
         ++ticks) {
        rules.tick(rest);
    }
    return ticks;
}

/// Lets the computer play until it has eaten `meals` or the run is over. Says how many steps that took.
inline int feed(Round& rules, TourPilot& pilot, int meals) {
    int steps = 0;
    for (; rules.meals() < meals && rules.outcome() == Outcome::undecided; ++steps) {
        take_step(rules, pilot.decide());
    }
    return steps;
}

/// Lets the computer play until `is_done` or the run is over.
template <class Condition>
void play_until(Run& run, Condition is_done) {
    Pilot pilot(run);
    while (run.outcome() == Outcome::undecided && !is_done()) run.tick(pilot.decide());
}

/// The classic opening, with the food out of the way.
inline Round open_lawn() {
    return Round({}, {.food = Cell{29, 0}});
}

}  // namespace arcade::snake
