#pragma once

#include "games/plane/rules/arcade/events.hpp"
#include "games/shooter/rules/gun.hpp"

namespace arcade::plane::arcade_mode {

using shooter::downward;
using shooter::Pattern;

/// What every enemy gun shares in one tick.
struct Battle {
    Shots& shots;
    Events& events;
    Vec2 target;
    int level;

    [[nodiscard]] float haste() const { return shot_haste_at(level); }
};

/// A gun that grows fiercer with the levels.
struct Gun : shooter::Gun<Battle> {
    using shooter::Gun<Battle>::Gun;

    /// As `every`, with a `period` that shortens with the levels.
    [[nodiscard]] bool volley(int period, int count = 1, int gap = 1) const {
        return every(std::max(shortened(period, battle.level), count * gap), count, gap);
    }

    /// `base`, and `step` more for every ten levels.
    [[nodiscard]] int more(int base, int step) const { return base + battle.level / 10 * step; }
};

}  // namespace arcade::plane::arcade_mode
