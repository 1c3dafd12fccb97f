#pragma once

#include "games/plane/rules/raid/events.hpp"
#include "games/shooter/rules/muzzle.hpp"

namespace arcade::plane::raid {

using shooter::downward;
using shooter::Pattern;

/// What every enemy gun shares in one tick.
struct Battle {
    Shots& shots;
    Events& events;
    Vec2 target;
    int level;
};

/// One muzzle in one tick: all that an attack sees and does.
struct Gun : shooter::Muzzle {
    const Battle& battle;

    /// As `every`, with a `period` that shortens with the levels.
    [[nodiscard]] bool volley(int period, int count = 1, int gap = 1) const {
        return every(std::max(shortened(period, battle.level), count * gap), count, gap);
    }

    /// `base`, and `step` more for every ten levels.
    [[nodiscard]] int more(int base, int step) const { return base + battle.level / 10 * step; }

    void fire(ShotKind kind, float heading, const Pattern& pattern) const {
        shooter::emit(battle.shots, kind, at, heading, hastened(pattern, shot_haste_at(battle.level)));
        battle.events.emplace_back(EnemyFired{});
    }
};

}  // namespace arcade::plane::raid
