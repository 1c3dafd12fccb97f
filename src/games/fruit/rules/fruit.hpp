#pragma once

#include "games/fruit/rules/ladder.hpp"

namespace arcade::fruit {

inline constexpr float ticks_to_sleep = 30;

/// In field units, radians and ticks.
struct Motion {
    Vec2 at;
    Vec2 velocity;
    float angle = 0;
    float spin = 0;

    void serialize(auto& archive) { archive(at, velocity, angle, spin); }
};

struct Fruit {
    int id = 0;  ///< Never used again within a run.
    int level = 1;
    /// A merged fruit grows from its parents' size, so that it does not fling its neighbours.
    float radius = 0;
    Motion now;
    Motion before;  ///< A tick ago.
    int age = 0;
    bool is_merged = false;  ///< Made by a merge, not dropped.
    bool has_landed = false;
    int ticks_over_line = 0;
    float ticks_calm = 0;  ///< For how long it and all that it touches have hardly moved.

    [[nodiscard]] Circle shape() const { return {now.at, radius}; }
    [[nodiscard]] float top() const { return now.at.y - radius; }

    /// It goes by radius and not by area, since a pile settles badly where one fruit far outweighs another.
    [[nodiscard]] float mass() const { return radius; }

    /// Whether the warning line is close enough to worry about.
    [[nodiscard]] bool is_near_line() const { return has_landed && top() < warning_line + 80; }

    /// A sleeping fruit is perfectly still, until it is woken or something touches it.
    [[nodiscard]] bool is_asleep() const { return ticks_calm >= ticks_to_sleep; }
    void wake() { ticks_calm = 0; }

    void serialize(auto& archive) {
        archive(id, level, radius, now, before, age, is_merged, has_landed, ticks_over_line, ticks_calm);
    }
};

}  // namespace arcade::fruit
