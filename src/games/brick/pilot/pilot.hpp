#pragma once

#include "games/brick/rules/classic.hpp"

namespace arcade::brick {

/// The computer player. It follows the ball ahead to the paddle's height, then tries one return a tick
/// in its head and takes the one that breaks the most, and deepest, for its time. It moves no faster than the
/// keys do.
class Pilot {
public:
    explicit Pilot(const Classic& rules);

    [[nodiscard]] Input decide();

private:
    /// Where a ball comes down, and what it has done on the way.
    struct Forecast {
        Ball ball;
        int ticks = 0;
        float gain = 0;
    };

    struct Plan {
        Ball landing;
        int returns_tried = 0;
        float best_merit = 0;
        float best_x = 0;
    };

    [[nodiscard]] Forecast follow(Ball ball, Wall& wall) const;
    [[nodiscard]] Plan new_plan();
    void try_next_return(Plan& plan);

    const Classic& rules_;
    Flight flight_;
    Wall wall_at_landing_;
    Wall wall_in_trial_;
    std::optional<Plan> plan_;
    int ticks_waited_ = 0;
};

}  // namespace arcade::brick
