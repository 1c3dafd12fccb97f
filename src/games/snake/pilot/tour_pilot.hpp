#pragma once

#include "games/snake/pilot/route_finder.hpp"
#include "games/snake/pilot/tour.hpp"
#include "games/snake/rules/round.hpp"

namespace arcade::snake {

/// Plays the classic mode. It takes the shortest route to the food whenever that leaves it lying along some
/// tour of the board, and until then follows the tour that it is on. So it is never trapped.
class TourPilot {
public:
    explicit TourPilot(const Round& rules);

    [[nodiscard]] Input decide();

private:
    [[nodiscard]] Direction choose_way();
    void plan_route(Cell food);

    const Round& rules_;
    Tour tour_;
    RouteFinder finder_;
    std::vector<Cell> route_;  // The next step is last.
    std::vector<Cell> body_after_meal_;
    std::optional<Cell> decided_at_;
};

}  // namespace arcade::snake
