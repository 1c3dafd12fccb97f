#pragma once

#include <vector>

#include "games/shooter/rules/dodging.hpp"
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {

using shooter::Blip;

/// What the screen showed in one tick. The computer player knows nothing else but where it has steered.
struct Sight {
    std::vector<Blip> threats;
    std::vector<Blip> targets;
    std::vector<Blip> pickups;
    std::vector<Beam> beams;  ///< Announced or lit.
    Ship ship;
    bool shows_boss = false;

    /// Replaces the contents, and keeps the storage.
    void take_in(const Campaign& rules);
};

}  // namespace arcade::thunder
