#include "games/snake/rules/snake.hpp"

namespace arcade::snake {

Snake::Snake(Board board, std::span<const Cell> body)
    : board_(board),
      body_(body.begin(), body.end()),
      covered_(board.area()),
      heading_(way_between(body[1], body[0])) {
    body_.reserve(board.area());
    for (const Cell cell : body) covered_[board.index_of(cell)] = true;
}

void Snake::step_to(Cell cell, Direction way) {
    if (growth_ > 0) {
        --growth_;
    } else {
        drop_tail();
    }
    body_.insert(body_.begin(), cell);
    covered_[board_.index_of(cell)] = true;
    heading_ = way;
}

void Snake::shrink_to(std::size_t length) {
    growth_ = 0;
    while (body_.size() > std::max(length, shortest)) drop_tail();
}

void Snake::drop_tail() {
    covered_[board_.index_of(body_.back())] = false;
    body_.pop_back();
}

}  // namespace arcade::snake
