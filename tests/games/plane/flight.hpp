#pragma once

#include "games/plane/rules/classic.hpp"

namespace arcade::plane {

inline const Input firing{.held = {Action::fire}};

inline void fly(Classic& rules, int ticks, const Input& input = {}) {
    for (int tick = 0; tick < ticks; ++tick) rules.tick(input);
}

/// A run that starts from `sky`, `ticks` later.
inline Classic flown(Sky sky, int ticks, const Input& input = {}, std::uint64_t seed = 1) {
    Classic rules({.seed = seed}, std::move(sky));
    fly(rules, ticks, input);
    return rules;
}

template <class Kind>
bool happened(const Classic& rules) {
    return std::ranges::any_of(rules.events(),
                               [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

/// One that rams a player at the start in the next tick.
inline Enemy rammer() {
    return Enemy::of(EnemyType::small, {225, 700});
}

/// One that a player at the start catches in the next tick.
inline Pickup catchable(Gift gift) {
    return {gift, {225, 700, 30, 30}};
}

/// A small enemy with a bullet about to strike it.
inline Sky about_to_kill(int kills = 0) {
    return {.enemies = {Enemy::of(EnemyType::small, {100, 100})},
            .bullets = {{110, 132, 6, 15}},
            .statistics = {.kills = kills}};
}

}  // namespace arcade::plane
