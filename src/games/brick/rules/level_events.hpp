#pragma once

#include "games/brick/rules/bonuses.hpp"
#include "games/brick/rules/events.hpp"

namespace arcade::brick {

/// A ball has met a brick, whatever came of it.
struct Struck {
    Contact contact;
    int ball = 0;
};

/// The brick is as it was: it is too hard, or the ball too weak.
struct BrickHeld {
    std::size_t cell = 0;
};

struct BrickDented {
    std::size_t cell = 0;
    int hits_left = 0;
};

struct BrickDestroyed {
    std::size_t cell = 0;
    Brick brick;
    int points = 0;
    int blasts_away = 0;  ///< How many explosions led to it.
    bool explodes = false;
    std::optional<Bonus> bonus;
};

struct BrickGrown {
    std::size_t cell = 0;
};

struct BrickHealed {
    std::size_t cell = 0;
};

struct BonusCaught {
    Bonus bonus;
    Vec2 at;
};

struct ShotsFired {};

struct Nudged {
    Vec2 at;
};

/// One of several; the last is a `BallLost`.
struct SpareBallLost {
    float x = 0;
};

struct LevelBegan {};

struct LevelEnded {
    int points = 0;
    bool was_skipped = false;
};

using LevelEvent = std::variant<Launched, Glanced, Returned, Struck, BrickHeld, BrickDented, BrickDestroyed,
                                BrickGrown, BrickHealed, BonusCaught, ShotsFired, Nudged, SpareBallLost,
                                BallLost, LevelBegan, LevelEnded>;
using LevelEvents = std::vector<LevelEvent>;

}  // namespace arcade::brick
