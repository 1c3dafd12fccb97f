#pragma once

#include <span>
#include <vector>

#include "games/snake/rules/board.hpp"

namespace arcade::snake {

/// What came of a snake's latest step.
enum class LastStep : std::uint8_t { none, moved, grew, bumped, crashed };

/// A body on a board.
class Snake {
public:
    static constexpr std::size_t shortest = 3;

    /// One to load into.
    Snake() = default;
    /// `body` is a chain of two or more neighbouring cells, head first.
    Snake(Board board, std::span<const Cell> body);

    /// Head first. Its cells are not neighbours where it goes through a portal or an open edge.
    [[nodiscard]] std::span<const Cell> body() const { return body_; }
    /// The way by which it came into each cell of its body.
    [[nodiscard]] std::span<const Direction> ways_in() const { return ways_in_; }
    [[nodiscard]] Cell head() const { return body_.front(); }
    [[nodiscard]] Direction heading() const { return ways_in_.front(); }
    [[nodiscard]] std::size_t length() const { return body_.size(); }
    [[nodiscard]] bool covers(Cell cell) const { return covered_[board_.index_of(cell)]; }
    /// For how many more steps the tail will stay where it is.
    [[nodiscard]] int growth() const { return growth_; }
    [[nodiscard]] LastStep last_step() const { return last_step_; }
    [[nodiscard]] bool is_alive() const { return last_step_ != LastStep::crashed; }

    void step_to(Cell cell, Direction way);
    /// It waits, and sheds a cell, so that a snake that has shut itself in gets out again.
    void bump();
    void crash() { last_step_ = LastStep::crashed; }
    void grow(int cells) { growth_ += cells; }
    /// Cuts it to `length`, but no shorter than `shortest`, and stops its growth.
    void shrink_to(std::size_t length);

    void save(auto& archive) const { archive(board_, body_, ways_in_, growth_, last_step_); }
    void load(auto& archive) {
        archive(board_, body_, ways_in_, growth_, last_step_);
        mark_covered();
    }

private:
    void mark_covered();
    void drop_tail();

    Board board_;
    std::vector<Cell> body_;
    std::vector<Direction> ways_in_;
    std::vector<bool> covered_;  // The body again, by cell of the board.
    int growth_ = 0;
    LastStep last_step_ = LastStep::none;
};

}  // namespace arcade::snake
