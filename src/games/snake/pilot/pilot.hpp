#pragma once

#include "games/snake/pilot/tour_pilot.hpp"
#include "games/snake/rules/rules.hpp"

namespace arcade::snake {

/// The computer player of every mode, in every seat. On a bare lawn it keeps to a tour, which never fails;
/// elsewhere, or where no tour fits, it navigates as the rivals do, but with all the foresight there is.
class Pilot {
public:
    explicit Pilot(const Rules& rules);

    [[nodiscard]] Command decide();

private:
    [[nodiscard]] Direction choose_way(const Snake& snake);

    const Rules& rules_;
    std::optional<TourPilot> tour_;
    Random whims_{0, Stream::pilot};
    std::pair<int, std::int64_t> decided_at_;  // The round and its step.
    Score last_score_ = 0;
    int hungry_steps_ = 0;
};

}  // namespace arcade::snake
