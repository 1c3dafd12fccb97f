#include "games/snake/rules/snake.hpp"

namespace arcade::snake {

Snake::Snake(Board board, std::span<const Cell> body)
    : board_(board), body_(body.begin(), body.end()), covered_(board.area()) {
    body_.reserve(board.area());
    for (const Cell cell : body) covered_[board.index_of(cell)] = true;
}

bool Snake::can_enter(Cell cell) const {
    return board_.contains(cell) && (!covers(cell) || cell == body_.back());
}

void Snake::move_to(Cell cell) {
    covered_[board_.index_of(body_.back())] = false;
    body_.pop_back();
    grow_to(cell);
}

void Snake::grow_to(Cell cell) {
    body_.insert(body_.begin(), cell);
    covered_[board_.index_of(cell)] = true;
}

}  // namespace arcade::snake
