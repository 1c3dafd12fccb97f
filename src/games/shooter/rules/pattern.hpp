#pragma once

#include "arcade/core/angle.hpp"
#include "games/shooter/rules/shot_pool.hpp"

namespace arcade::shooter {

/// Shots that leave one point together, at even angles about a heading.
struct Pattern {
    int count = 1;
    float gap = 0;  ///< The angle between neighbours.
    float speed = 0;
    float thrust = 0;  ///< Speed gained each tick along a shot's first heading.
    float swerve = 0;  ///< The same to its right.

    /// Evenly all round.
    [[nodiscard]] static constexpr Pattern ring(int count, float speed, float swerve = 0) {
        return {
            .count = count, .gap = full_turn / static_cast<float>(count), .speed = speed, .swerve = swerve};
    }
};

/// An odd pattern has a shot along `heading`; an even one leaves that line free.
template <class Kind>
void emit(ShotPool<Kind>& pool, Kind kind, Vec2 from, float heading, const Pattern& pattern) {
    const float first = heading - pattern.gap * static_cast<float>(pattern.count - 1) / 2;
    for (int index = 0; index < pattern.count; ++index) {
        const Vec2 ahead = direction(first + pattern.gap * static_cast<float>(index));
        pool.add({.kind = kind,
                  .at = from,
                  .velocity = ahead * pattern.speed,
                  .pull = ahead * pattern.thrust + Vec2{-ahead.y, ahead.x} * pattern.swerve});
    }
}

}  // namespace arcade::shooter
