#pragma once

#include <vector>

#include "arcade/core/geometry.hpp"

// What a replay shows of a run, beyond its view.
namespace arcade::game {

/// How many of each there have been so far. The timeline has a mark wherever one rises.
struct Milestones {
    int deaths = 0;  ///< Lives lost, the last one too.
    int bosses = 0;  ///< Met.
    int levels = 0;  ///< Levels, stages or rounds begun after the first.
};

/// What took the last life, and where it was then, in field units.
struct Culprit {
    Circle shape;
    bool is_fixed = false;  ///< Like a wall. Any other is traced back through the hazards of earlier ticks.
};

/// Everything on the field that moves and could turn out to be the culprit.
using Hazards = std::vector<Circle>;

}  // namespace arcade::game
