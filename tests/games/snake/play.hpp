#pragma once

#include "games/snake/pilot/pilot.hpp"

namespace arcade::snake {

inline Input press(Actions actions) {
    return {.held = actions, .pressed = actions};
}

template <class Kind>
bool happened(const Classic& rules) {
    return std::ranges::any_of(rules.events(),
                               [](Event event) { return std::holds_alternative<Kind>(event); });
}

/// Gives `first` for a tick and then `rest` until the snake steps or crashes. Says how many ticks that took.
inline int take_step(Classic& rules, const Input& first = {}, const Input& rest = {}) {
    int ticks = 1;
    for (rules.tick(first); !happened<Stepped>(rules) && rules.outcome() == Outcome::undecided; ++ticks) {
        rules.tick(rest);
    }
    return ticks;
}

/// Lets the computer play until it has eaten `meals` or the run is over. Says how many steps that took.
inline int feed(Classic& rules, Pilot& pilot, int meals) {
    int steps = 0;
    for (; rules.meals() < meals && rules.outcome() == Outcome::undecided; ++steps) {
        take_step(rules, pilot.decide());
    }
    return steps;
}

/// The classic opening, with the food out of the way.
inline Classic open_lawn() {
    return Classic({}, {.food = Cell{29, 0}});
}

}  // namespace arcade::snake
