#pragma once

#include "games/shooter/pilot/dodging.hpp"

namespace arcade::shooter {

/// What the screen showed in one tick. A computer player knows nothing else but where it has steered.
struct Sight {
    std::vector<Blip> threats;
    std::vector<Blip> targets;
    std::vector<Blip> pickups;
    std::vector<Beam> beams;  ///< Announced or firing.

    /// It keeps the storage.
    void clear() {
        for (std::vector<Blip>* blips : {&threats, &targets, &pickups}) blips->clear();
        beams.clear();
    }
};

/// Shows a computer player the field as it was `lag` ticks ago, and an empty one until then. `Seen` is a
/// `Sight` that can `take_in` a game's rules.
template <class Seen>
class DelayedSight {
public:
    explicit DelayedSight(int lag) : memory_(static_cast<std::size_t>(lag) + 1) {}

    /// Once a tick.
    [[nodiscard]] const Seen& look_at(const auto& rules) {
        memory_[oldest_].clear();
        memory_[oldest_].take_in(rules);
        oldest_ = (oldest_ + 1) % memory_.size();
        return memory_[oldest_];
    }

private:
    std::vector<Seen> memory_;
    std::size_t oldest_ = 0;
};

}  // namespace arcade::shooter
