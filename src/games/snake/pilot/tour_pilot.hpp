#pragma once

#include "games/snake/pilot/route_finder.hpp"
#include "games/snake/pilot/tour.hpp"
#include "games/snake/rules/round.hpp"

namespace arcade::snake {

/// Plays a bare lawn. It takes the shortest route to the food whenever that leaves it lying along some tour
/// of the board, and until then follows the tour that it is on. So it is never trapped.
class TourPilot {
public:
    explicit TourPilot(Board board) : tour_(board), finder_(board) {}

    /// Call it once a step. There is no way while somebody else has left the snake where no tour fits it.
    [[nodiscard]] std::optional<Direction> choose_way(const Round& round);

private:
    [[nodiscard]] bool plan_route(std::span<const Cell> body, Cell food);

    Tour tour_;
    RouteFinder finder_;
    std::vector<Cell> route_;  // The next step is last.
    std::vector<Cell> body_after_meal_;
    std::optional<std::pair<std::int64_t, Cell>> expected_;  // The step and the head, if it is obeyed.
};

}  // namespace arcade::snake
