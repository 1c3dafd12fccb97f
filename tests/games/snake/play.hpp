#pragma once

#include "games/snake/descriptor.hpp"
#include "games/snake/pilot/pilot.hpp"

namespace arcade::snake {

inline RunSpec spec_of(std::string_view mode, Choices choices = {}, std::uint64_t seed = 0) {
    return game::spec_for(descriptor(), mode, std::move(choices), seed);
}

inline Command in_seat(std::size_t seat, const Input& input) {
    Command command;
    command.seats.at(seat) = input;
    return command;
}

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

inline Input tour_press(const Round& round, TourPilot& pilot) {
    return press_toward(pilot.choose_way(round).value());
}

/// Lets the computer play until it has eaten `meals` or the run is over. Says how many steps that took.
inline int feed(Round& rules, TourPilot& pilot, int meals) {
    int steps = 0;
    for (; rules.meals() < meals && rules.outcome() == Outcome::undecided; ++steps) {
        take_step(rules, tour_press(rules, pilot));
    }
    return steps;
}

/// Lets the computer play until `is_done` or the run is over.
template <class Condition>
void play_until(Rules& run, Condition is_done) {
    Pilot pilot(run);
    while (run.outcome() == Outcome::undecided && !is_done()) run.tick(pilot.decide());
}

/// The classic setup, with the food out of the way.
inline Round open_lawn() {
    return Round({}, {.food = Cell{29, 0}});
}

}  // namespace arcade::snake
