#include "games/snake/rules/snake.hpp"

namespace arcade::snake {

Snake::Snake(Board board, std::span<const Cell> body) : board_(board), body_(body.begin(), body.end()) {
    for (std::size_t index = 1; index < body.size(); ++index)
        ways_in_.push_back(way_between(body[index], body[index - 1]));
    ways_in_.push_back(ways_in_.back());
    mark_covered();
}

void Snake::step_to(Cell cell, Direction way) {
    if (growth_ > 0) {
        --growth_;
        last_step_ = LastStep::grew;
    } else {
        drop_tail();
        last_step_ = LastStep::moved;
    }
    body_.insert(body_.begin(), cell);
    ways_in_.insert(ways_in_.begin(), way);
    covered_[board_.index_of(cell)] = true;
}

void Snake::bump() {
    shrink_to(length() - 1);
    last_step_ = LastStep::bumped;
}

void Snake::shrink_to(std::size_t length) {
    growth_ = 0;
    while (body_.size() > std::max(length, shortest)) drop_tail();
}

void Snake::mark_covered() {
    covered_.assign(board_.area(), false);
    for (const Cell cell : body_) covered_.at(board_.index_of(cell)) = true;
}

void Snake::drop_tail() {
    covered_[board_.index_of(body_.back())] = false;
    body_.pop_back();
    ways_in_.pop_back();
}

}  // namespace arcade::snake
