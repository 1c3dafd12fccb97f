#pragma once

#include "games/snake/pilot/tour_pilot.hpp"
#include "games/snake/rules/run.hpp"

namespace arcade::snake {

/// The computer player of every mode. On a bare lawn it keeps to a tour, which never fails; elsewhere it
/// navigates as the rivals do, but with all the foresight there is.
class Pilot {
public:
    explicit Pilot(const Run& run);

    [[nodiscard]] Input decide();

private:
    const Run& run_;
    std::optional<TourPilot> tour_;
    Navigator navigator_;
    std::pair<int, std::int64_t> decided_at_;  // The round and its step.
    Score last_score_ = 0;
    int hungry_steps_ = 0;
};

}  // namespace arcade::snake
