#pragma once

#include "games/plane/pilot/arcade/pilot.hpp"

// Situations for testing the arcade mode.
namespace arcade::plane::arcade_mode {

inline const Input trigger{.held = {Action::fire}};
inline constexpr int half_an_hour = 30 * 60 * ticks_per_second;

inline constexpr std::array<shooter::Waypoint, 2> parked{{{0, {240, 400}}, {9999, {240, 400}}}};
inline constexpr Formation parked_blimp{"blimp", 1, EnemyType::blimp, parked, Order::file, 1};
inline constexpr Formation parked_scouts{"scouts", 1, EnemyType::scout, parked, Order::file, 3};

/// One that holds still and holds its fire, `shift` to the right of a place straight ahead of the player.
inline Enemy target(const Formation& formation, float shift = 0) {
    return {.formation = &formation, .shift = shift, .gun_clock = -9999};
}

inline void fly(Arcade& rules, int ticks, const Input& input = {}) {
    for (int tick = 0; tick < ticks; ++tick) rules.tick(input);
}

inline Arcade flown(Sky sky, int ticks, const Input& input = {}) {
    Arcade rules({.seed = 1}, std::move(sky));
    fly(rules, ticks, input);
    return rules;
}

/// `sky`, with a shot about to hit the player.
inline Sky under_fire(Sky sky) {
    sky.enemy_shots.add({.at = sky.player.at - Vec2{0, 12}, .velocity = {0, 4}});
    return sky;
}

template <class Kind>
bool happened(const Arcade& rules) {
    return std::ranges::any_of(rules.events(),
                               [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

/// Lets the computer play until the run ends, or for `ticks`.
inline void autoplay(Arcade& rules, Skill skill, int ticks = half_an_hour) {
    Pilot pilot(rules, skill);
    while (rules.outcome() == Outcome::undecided && ticks-- > 0) rules.tick(pilot.decide());
}

}  // namespace arcade::plane::arcade_mode
