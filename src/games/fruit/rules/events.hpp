#pragma once

#include <variant>
#include <vector>

#include "arcade/core/geometry.hpp"

namespace arcade::fruit {

/// The next fruit may be dropped.
struct Readied {};

struct Dropped {};

/// A fruit landed, or a later fall of its was stopped hard.
struct Bumped {
    int id;
    int level;
    Circle shape;
    float speed;  ///< What it lost, in units a tick.
};

/// Two fruit became one, or vanished if they were of the last level.
struct Merged {
    int level;  ///< Of the two, and so the score.
    Vec2 lower;
    Vec2 upper;
    int chain = 1;  ///< Its place in a run of merges that follow each other closely.
};

struct Won {
    Vec2 at;
};

struct Overflowed {};

using Event = std::variant<Readied, Dropped, Bumped, Merged, Won, Overflowed>;
using Events = std::vector<Event>;

}  // namespace arcade::fruit
