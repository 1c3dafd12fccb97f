#pragma once

#include <variant>

#include "games/brick/rules/flight.hpp"

namespace arcade::brick {

struct Launched {
    int ball = 0;  ///< Its id, where there may be several.
};

/// Off a rail, or off the paddle without being returned.
struct Glanced {
    Contact contact;
    int ball = 0;
};

struct Returned {
    Contact contact;
    int ball = 0;
};

struct BrickBroken {
    Contact contact;
    int points = 0;
    int rally = 0;  ///< Bricks since the serve, this one included.
    int chain = 0;  ///< Bricks since the paddle, this one included.
};

struct BallLost {
    float x = 0;
};

struct WallCleared {};
struct WallRebuilt {};

using Event = std::variant<Launched, Glanced, Returned, BrickBroken, BallLost, WallCleared, WallRebuilt>;

}  // namespace arcade::brick
