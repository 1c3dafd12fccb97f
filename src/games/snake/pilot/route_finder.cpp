#include "games/snake/pilot/route_finder.hpp"

#include "games/snake/pilot/streets.hpp"

namespace arcade::snake {

RouteFinder::RouteFinder(Board board) : board_(board), places_(board.area()) {
    frontier_.reserve(board.area());
}

void RouteFinder::find(std::span<const Cell> body, Cell goal, std::vector<Cell>& route) {
    mark(body);
    frontier_.assign(1, body.front());
    for (std::size_t next = 0; next < frontier_.size() && at(goal).reached_at == 0; ++next) {
        const Cell from = frontier_[next];
        const std::size_t step = at(from).reached_at + 1;
        for (const Direction way : {way_round(from), way_out(from)}) {
            if (!may_go(from, way, step) || from + way == body.front()) continue;
            at(from + way).reached_at = step;
            at(from + way).reached_from = from;
            frontier_.push_back(from + way);
        }
    }
    route.clear();
    for (Cell cell = goal; at(cell).reached_at > 0; cell = at(cell).reached_from) route.push_back(cell);
}

void RouteFinder::mark(std::span<const Cell> body) {
    std::ranges::fill(places_, Place{});
    for (std::size_t index = body.size(); index-- > 0;) {
        const Cell cell = body[index];
        at(cell).free_at = at(block_of(cell)).block_free_at = body.size() - index;
        at(cell).body_goes_out = index > 0 && cell + way_out(cell) == body[index - 1];
    }
}

/// Besides collisions, this rules out the moves that no tour along the body could make.
bool RouteFinder::may_go(Cell from, Direction way, std::size_t step) {
    const Cell to = from + way;
    if (!board_.contains(to) || at(to).reached_at > 0 || at(to).free_at > step) return false;
    const Cell other = across_door(from);
    const bool came_by_door = board_.contains(other) && at(other).body_goes_out && at(other).free_at > step;
    if (way == way_round(from)) return !came_by_door;
    return came_by_door || at(block_of(to)).block_free_at <= step;
}

}  // namespace arcade::snake
