#pragma once

#include "games/snake/rules/board.hpp"

// The computer keeps to one-way streets. The board is cut into blocks of 2×2 cells, and from each cell there
// are two ways on: clockwise round its block, or out by a door into the next block.
namespace arcade::snake {

[[nodiscard]] constexpr Direction way_round(Cell cell) {
    if (cell.y % 2 == 0) return cell.x % 2 == 0 ? Direction::right : Direction::down;
    return cell.x % 2 == 0 ? Direction::up : Direction::left;
}

[[nodiscard]] constexpr Direction way_out(Cell cell) {
    return anticlockwise(way_round(cell));
}

/// The cell whose way out is the same door from the other side.
[[nodiscard]] constexpr Cell across_door(Cell cell) {
    return cell + way_out(cell) + way_round(cell);
}

/// The top left cell of the block.
[[nodiscard]] constexpr Cell block_of(Cell cell) {
    return {cell.x - cell.x % 2, cell.y - cell.y % 2};
}

}  // namespace arcade::snake
