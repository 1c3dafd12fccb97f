#pragma once

#include <vector>

#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {

/// Something seen on the field, and how it was moving.
struct Blip {
    Circle circle;
    Vec2 velocity;

    [[nodiscard]] Vec2 after(float ticks) const { return circle.centre + velocity * ticks; }
};

/// What the screen showed in one tick. The computer player knows nothing else but where it has steered.
struct Sight {
    std::vector<Blip> threats;
    std::vector<Blip> targets;
    std::vector<Blip> pickups;
    std::vector<Box> beams;  ///< Announced or lit.
    Ship ship;
    bool shows_boss = false;

    /// Replaces the contents, and keeps the storage.
    void take_in(const Campaign& rules);
};

}  // namespace arcade::thunder
