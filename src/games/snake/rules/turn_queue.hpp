#pragma once

#include "games/snake/rules/board.hpp"

namespace arcade::snake {

/// A heading and the turns that wait to change it, one to a step, so that quick presses are not lost.
class TurnQueue {
public:
    constexpr explicit TurnQueue(Direction heading = Direction::right)
        : headings_{heading, heading, heading} {}

    /// Queues a turn, unless two are waiting or it is no right angle to the one before it.
    constexpr bool push(Direction turn) {
        if (waiting_ + 1 == headings_.size() || turn == last() || turn == opposite(last())) return false;
        headings_.at(++waiting_) = turn;
        return true;
    }

    /// Makes the oldest turn, if there is one, and gives the heading for this step.
    constexpr Direction take() {
        if (!empty()) {
            headings_ = {headings_[1], headings_[2], headings_[2]};
            --waiting_;
        }
        return heading();
    }

    [[nodiscard]] constexpr bool empty() const { return waiting_ == 0; }
    [[nodiscard]] constexpr Direction heading() const { return headings_[0]; }
    /// The way that the coming step will go.
    [[nodiscard]] constexpr Direction next() const { return empty() ? heading() : headings_[1]; }
    /// The heading once every turn is made.
    [[nodiscard]] constexpr Direction last() const { return headings_.at(waiting_); }

    void serialize(auto& archive) { archive(headings_, waiting_); }

private:
    std::array<Direction, 3> headings_;
    std::size_t waiting_ = 0;
};

}  // namespace arcade::snake
