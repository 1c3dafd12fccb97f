#pragma once

#include "games/shooter/rules/pattern.hpp"
#include "games/thunder/rules/difficulty.hpp"
#include "games/thunder/rules/events.hpp"
#include "games/thunder/rules/field.hpp"

namespace arcade::thunder {

using shooter::Pattern;

/// What every enemy gun shares in one tick.
struct Battle {
    Shots& shots;
    Events& events;
    Vec2 target;
    Difficulty difficulty;
};

/// One muzzle in one tick: all that an attack sees and does.
struct Gun {
    const Battle& battle;
    Vec2 at;
    int tick = 0;    ///< Since the attack began.
    float side = 1;  ///< -1 for the left one of a pair, so that its pattern can mirror the other's.

    /// The angle to the ship.
    [[nodiscard]] float aim() const { return angle_of(battle.target - at); }

    [[nodiscard]] float time() const { return static_cast<float>(tick); }

    [[nodiscard]] bool at_least(Difficulty difficulty) const { return battle.difficulty >= difficulty; }

    template <class T>
    [[nodiscard]] T pick(T easy, T normal, T hard, T insane) const {
        const std::array choices{easy, normal, hard, insane};
        return row_of(choices, battle.difficulty);
    }

    /// True `count` times, `gap` ticks apart, at the start of each `period`.
    [[nodiscard]] bool every(int period, int count = 1, int gap = 1) const {
        return tick % period % gap == 0 && tick % period < count * gap;
    }

    /// Shots fly faster at each difficulty, along the same lines.
    void fire(ShotKind kind, float heading, Pattern pattern) const {
        const float haste = pick(0.8F, 1.1F, 1.65F, 2.15F);
        // Scaling the pulls by its square keeps the shape of a curve.
        pattern.speed *= haste;
        pattern.thrust *= haste * haste;
        pattern.swerve *= haste * haste;
        shooter::emit(battle.shots, kind, at, heading, pattern);
        battle.events.emplace_back(EnemyFired{at, kind});
    }
};

inline constexpr float downward = quarter_turn;

}  // namespace arcade::thunder
