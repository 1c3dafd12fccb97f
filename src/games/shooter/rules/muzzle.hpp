#pragma once

#include "games/shooter/rules/pattern.hpp"

namespace arcade::shooter {

inline constexpr float downward = quarter_turn;

/// One enemy muzzle in one tick, as an attack sees it.
struct Muzzle {
    Vec2 at;
    Vec2 target;
    int tick = 0;    ///< Since the attack began.
    float side = 1;  ///< -1 for the left one of a pair, so that its pattern can mirror the other's.

    /// The angle to the target.
    [[nodiscard]] float aim() const { return angle_of(target - at); }

    [[nodiscard]] float time() const { return static_cast<float>(tick); }

    /// True `count` times, `gap` ticks apart, at the start of each `period`.
    [[nodiscard]] bool every(int period, int count = 1, int gap = 1) const {
        return tick % period % gap == 0 && tick % period < count * gap;
    }
};

/// The `side` of a muzzle that is at `offset` from its craft's centre.
[[nodiscard]] constexpr float side_of(Vec2 offset) {
    return offset.x < 0 ? -1 : 1;
}

/// `pattern`, flown `haste` times as fast along the same lines.
[[nodiscard]] constexpr Pattern hastened(Pattern pattern, float haste) {
    // Scaling the pulls by its square keeps the shape of a curve.
    pattern.speed *= haste;
    pattern.thrust *= haste * haste;
    pattern.swerve *= haste * haste;
    return pattern;
}

}  // namespace arcade::shooter
