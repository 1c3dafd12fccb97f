#pragma once

#include "arcade/core/geometry.hpp"
#include "games/shooter/rules/boss_fight.hpp"

namespace arcade::shooter {

/// Where and how fast a game's bosses fly. Speeds are per tick.
struct BossCourse {
    Vec2 station;
    float arrival_speed = 0;
    float top_speed = 0;
    float sinking_speed = 0;  ///< Of a wreck, down the field.
};

/// How a boss moves about its station for now.
struct Roaming {
    Vec2 sway;                 ///< The reach of its figure of eight.
    float pace = 0;            ///< In radians a tick.
    bool holds_still = false;  ///< So that what it has marked on the field stays true.
};

/// A boss's flight: in to its station, about it, and away.
class BossFlight {
public:
    /// `sway_clock` is the angle at which it joins its figure of eight.
    explicit BossFlight(const BossCourse& course, float sway_clock = 0)
        : course_(course), sway_clock_(sway_clock) {}

    /// Where a boss that is at `from` is a tick later.
    [[nodiscard]] Vec2 advance(Vec2 from, BossState state, const Roaming& roaming);

    [[nodiscard]] Vec2 velocity() const { return velocity_; }

private:
    BossCourse course_;
    float sway_clock_;
    Vec2 velocity_;
};

}  // namespace arcade::shooter
