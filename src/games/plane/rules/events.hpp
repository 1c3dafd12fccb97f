#pragma once

#include <variant>

#include "games/plane/rules/sky.hpp"

namespace arcade::plane {

struct Fired {
    bool doubled;
};
struct Wounded {
    Vec2 at;
};
struct ShotDown {
    Enemy enemy;
};
struct Rammed {
    Enemy enemy;
    bool shielded;
};
struct Collected {
    Pickup pickup;
    bool is_wasted;  ///< A heart, when none was missing.
};
struct ShieldEnded {};
struct LevelReached {};

using Event = std::variant<Fired, Wounded, ShotDown, Rammed, Collected, ShieldEnded, LevelReached>;

}  // namespace arcade::plane
