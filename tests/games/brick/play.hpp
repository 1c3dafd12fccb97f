#pragma once

#include "games/brick/rules/classic.hpp"
#include "support/catch.hpp"

namespace arcade::brick {

inline constexpr Input fire{.held = {Action::fire}, .pressed = {Action::fire}};

inline Input point_at(float x) {
    return {.pointer = Vec2{x, 0}};
}

inline Ball ball_at(Vec2 at, Vec2 velocity) {
    return {at, velocity, 7.5F};
}

template <class Kind>
int count_events(const Classic& game) {
    return static_cast<int>(std::ranges::count_if(
        game.events(), [](const Event& event) { return std::holds_alternative<Kind>(event); }));
}

/// Plays up to and including the next tick in which a `Kind` happens, and says how many ticks that took.
template <class Kind>
int play_until(Classic& game, const Input& input = {}) {
    for (int ticks = 1; ticks <= 2000; ++ticks) {
        game.tick(input);
        if (count_events<Kind>(game) > 0) return ticks;
    }
    FAIL("It never happened");
    return 0;
}

}  // namespace arcade::brick
