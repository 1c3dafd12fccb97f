#pragma once

#include "games/shooter/rules/events.hpp"
#include "games/shooter/rules/pattern.hpp"

namespace arcade::shooter {

inline constexpr float downward = quarter_turn;

/// One enemy muzzle in one tick: all that an attack sees and does. A game's `Battle` is what all of its guns
/// share: their `shots`, `events` and `target`, and the `haste()` that multiplies their shots' speed.
template <class Battle>
struct Gun {
    Gun(const Battle& fight, Vec2 place, int clock = 0, float mirror = 1, float turn = 0)
        : battle(fight), at(place), tick(clock), side(mirror), twist(turn) {}

    const Battle& battle;
    Vec2 at;
    int tick;     ///< Since the attack began.
    float side;   ///< -1 for the left one of a pair, so that its pattern can mirror the other's.
    float twist;  ///< An angle drawn afresh for each attack of a boss, so that no two are quite alike.

    /// The angle to the target.
    [[nodiscard]] float aim() const { return angle_of(battle.target - at); }
    [[nodiscard]] float time() const { return static_cast<float>(tick); }
    /// True `count` times, `gap` ticks apart, at the start of each `period`.
    [[nodiscard]] bool every(int period, int count = 1, int gap = 1) const {
        return tick % period % gap == 0 && tick % period < count * gap;
    }
    /// 1 in one `period` and -1 in the next.
    [[nodiscard]] float by_turns(int period) const { return tick / period % 2 == 0 ? 1 : -1; }

    template <class Kind>
    void fire(Kind kind, float heading, Pattern pattern) const {
        // Scaling the pulls by its square keeps the shape of a curve.
        const float haste = battle.haste();
        pattern.speed *= haste;
        pattern.thrust *= haste * haste;
        pattern.swerve *= haste * haste;
        emit(battle.shots, kind, at, heading, pattern);
        battle.events.emplace_back(EnemyFired<Kind>{at, kind});
    }
};

}  // namespace arcade::shooter
