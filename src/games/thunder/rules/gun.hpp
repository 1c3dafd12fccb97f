#pragma once

#include "games/shooter/rules/gun.hpp"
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

    [[nodiscard]] float haste() const {
        static constexpr std::array hastes{0.8F, 1.1F, 1.65F, 2.3F};
        return row_of(hastes, difficulty);
    }
};

/// A gun that grows fiercer with the difficulty.
struct Gun : shooter::Gun<Battle> {
    using shooter::Gun<Battle>::Gun;

    [[nodiscard]] Gun moved(Vec2 by) const { return {battle, at + by, tick, side, twist}; }

    [[nodiscard]] bool at_least(Difficulty difficulty) const { return battle.difficulty >= difficulty; }

    template <class T>
    [[nodiscard]] T pick(T easy, T normal, T hard, T insane) const {
        const std::array choices{easy, normal, hard, insane};
        return row_of(choices, battle.difficulty);
    }

    /// Bombs that burst `range` away.
    void lob(float heading, float range, int count = 1, float gap = 0) const {
        constexpr float speed = 5;
        fire(ShotKind::bomb, heading,
             {.count = count, .gap = gap, .speed = speed, .thrust = -speed * speed / (2 * range)});
    }
};

}  // namespace arcade::thunder
