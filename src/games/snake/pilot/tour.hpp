#pragma once

#include <span>
#include <vector>

#include "games/snake/rules/board.hpp"

namespace arcade::snake {

/// A loop through every cell of a board with even sides. A snake that lies along it can follow it for ever.
/// When the open doors join the blocks into one tree, taking every open door makes such a loop.
class Tour {
public:
    explicit Tour(Board board);

    /// Lays the loop along `body`, head first. If none fits, says so and leaves the loop as it was.
    bool lay_along(std::span<const Cell> body);

    [[nodiscard]] Direction way_from(Cell cell) const;

private:
    enum class Door : std::uint8_t { undecided, open, shut };

    bool set_door(Cell cell, Door state);
    bool open_door(Cell cell);
    std::size_t group_of(Cell cell);

    Board board_;
    std::vector<Door> doors_;
    std::vector<Door> draft_;
    std::vector<std::size_t> groups_;  // A union-find of the blocks that the draft has joined.
    std::size_t group_count_ = 0;
};

}  // namespace arcade::snake
