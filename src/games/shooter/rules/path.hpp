#pragma once

#include <span>

#include "arcade/core/geometry.hpp"

namespace arcade::shooter {

struct Waypoint {
    int tick = 0;
    Vec2 at;
};

/// Two or more waypoints in order of time, the first at tick 0. The same place twice in a row is a halt.
using Path = std::span<const Waypoint>;

/// The place at `tick` on a smooth curve through every waypoint; past the end, the last of them.
[[nodiscard]] Vec2 place_on(Path path, int tick);

}  // namespace arcade::shooter
