#pragma once

#include "games/shooter/rules/muzzle.hpp"
#include "games/thunder/rules/difficulty.hpp"
#include "games/thunder/rules/events.hpp"
#include "games/thunder/rules/field.hpp"

namespace arcade::thunder {

using shooter::downward;
using shooter::Pattern;

/// What every enemy gun shares in one tick.
struct Battle {
    Shots& shots;
    Events& events;
    Vec2 target;
    Difficulty difficulty;
};

/// One muzzle in one tick: all that an attack sees and does.
struct Gun : shooter::Muzzle {
    Gun(const Battle& fight, Vec2 place, int clock = 0, float mirror = 1, float turn = 0)
        : Muzzle{place, fight.target, clock, mirror}, battle(fight), twist(turn) {}

    const Battle& battle;
    float twist;  ///< An angle drawn afresh for each attack of a boss, so that no two are quite alike.

    [[nodiscard]] Gun moved(Vec2 by) const { return {battle, at + by, tick, side, twist}; }

    /// 1 in one `period` and -1 in the next.
    [[nodiscard]] float by_turns(int period) const { return tick / period % 2 == 0 ? 1 : -1; }

    [[nodiscard]] bool at_least(Difficulty difficulty) const { return battle.difficulty >= difficulty; }

    template <class T>
    [[nodiscard]] T pick(T easy, T normal, T hard, T insane) const {
        const std::array choices{easy, normal, hard, insane};
        return row_of(choices, battle.difficulty);
    }

    /// Shots fly faster at each difficulty, along the same lines.
    void fire(ShotKind kind, float heading, const Pattern& pattern) const {
        shooter::emit(battle.shots, kind, at, heading, hastened(pattern, pick(0.8F, 1.1F, 1.65F, 2.3F)));
        battle.events.emplace_back(EnemyFired{at, kind});
    }

    /// Bombs that burst `range` away.
    void lob(float heading, float range, int count = 1, float gap = 0) const {
        constexpr float speed = 5;
        fire(ShotKind::bomb, heading,
             {.count = count, .gap = gap, .speed = speed, .thrust = -speed * speed / (2 * range)});
    }
};

}  // namespace arcade::thunder
