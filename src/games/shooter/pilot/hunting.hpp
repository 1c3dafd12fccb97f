#pragma once

#include "games/shooter/pilot/sight.hpp"

namespace arcade::shooter {

/// How a computer player goes after what it sees.
struct Hunter {
    Vec2 home;             ///< It waits here, and fires from this height.
    Box area;              ///< It goes after nothing outside.
    float lag = 0;         ///< The age of what it is shown, in ticks.
    float shot_speed = 0;  ///< 0 for a beam, which needs no lead.

    /// The nearest pickup, or else a place below the target that is easiest to hit.
    [[nodiscard]] Vec2 goal(Vec2 here, const Sight& sight) const;
};

}  // namespace arcade::shooter
