#pragma once

#include <span>
#include <vector>

#include "games/snake/rules/board.hpp"

namespace arcade::snake {

/// A body on a board.
class Snake {
public:
    /// `body` is a chain of two or more neighbouring cells, head first.
    Snake(Board board, std::span<const Cell> body);

    [[nodiscard]] std::span<const Cell> body() const { return body_; }
    [[nodiscard]] Cell head() const { return body_.front(); }
    [[nodiscard]] std::size_t length() const { return body_.size(); }
    [[nodiscard]] bool covers(Cell cell) const { return covered_[board_.index_of(cell)]; }

    /// Whether the head may step there. The cell that the tail is leaving is free.
    [[nodiscard]] bool can_enter(Cell cell) const;

    void move_to(Cell cell);
    /// Moves the head and leaves the tail where it is.
    void grow_to(Cell cell);

private:
    Board board_;
    std::vector<Cell> body_;
    std::vector<bool> covered_;
};

}  // namespace arcade::snake
