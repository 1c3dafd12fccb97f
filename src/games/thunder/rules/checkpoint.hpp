#pragma once

#include "games/thunder/rules/ship.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// How one stage went. The bonuses are paid as it is cleared.
struct StageTally {
    int kills = 0;
    int grazes = 0;
    int medals = 0;
    bool is_untouched = true;  ///< Flown from its start without damage.
    Score health_bonus = 0;
    Score item_bonus = 0;
};

/// All that a run carries past the start of a stage or the sighting of a boss, and can go on from.
struct Checkpoint {
    Place place;
    Score score = 0;
    Kit kit;
    StageTally tally;
    int elapsed_ticks = 0;
    int continues = 0;
};

}  // namespace arcade::thunder
