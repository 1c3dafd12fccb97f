#pragma once

#include <span>
#include <vector>

#include "games/snake/rules/board.hpp"

namespace arcade::snake {

/// A body on a board.
class Snake {
public:
    static constexpr std::size_t shortest = 3;

    /// `body` is a chain of two or more neighbouring cells, head first.
    Snake(Board board, std::span<const Cell> body);

    [[nodiscard]] std::span<const Cell> body() const { return body_; }
    [[nodiscard]] Cell head() const { return body_.front(); }
    /// The way of its last step.
    [[nodiscard]] Direction heading() const { return heading_; }
    [[nodiscard]] std::size_t length() const { return body_.size(); }
    [[nodiscard]] bool covers(Cell cell) const { return covered_[board_.index_of(cell)]; }
    /// For how many more steps the tail will stay where it is.
    [[nodiscard]] int growth() const { return growth_; }
    [[nodiscard]] bool is_alive() const { return is_alive_; }

    void step_to(Cell cell, Direction way);
    void grow(int cells) { growth_ += cells; }
    /// Cuts it to `length`, but no shorter than `shortest`, and stops its growth.
    void shrink_to(std::size_t length);
    void die() { is_alive_ = false; }

private:
    void drop_tail();

    Board board_;
    std::vector<Cell> body_;
    std::vector<bool> covered_;
    Direction heading_;
    int growth_ = 0;
    bool is_alive_ = true;
};

}  // namespace arcade::snake
