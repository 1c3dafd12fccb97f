#pragma once

#include <span>
#include <vector>

#include "games/snake/rules/board.hpp"

namespace arcade::snake {

/// A breadth-first search along the streets that knows when the body will have left each cell.
class RouteFinder {
public:
    explicit RouteFinder(Board board);

    /// Fills `route` with the cells from `goal` back to the first step, or empties it if there is no way.
    void find(std::span<const Cell> body, Cell goal, std::vector<Cell>& route);

private:
    struct Place {
        std::size_t free_at = 0;        ///< The first step that may enter it.
        std::size_t block_free_at = 0;  ///< The same for its whole block; kept in the block's first cell.
        bool body_goes_out = false;
        std::size_t reached_at = 0;  ///< 0 until it is reached.
        Cell reached_from;
    };

    void mark(std::span<const Cell> body);
    [[nodiscard]] bool may_go(Cell from, Direction way, std::size_t step);
    [[nodiscard]] Place& at(Cell cell) { return places_[board_.index_of(cell)]; }

    Board board_;
    std::vector<Place> places_;
    std::vector<Cell> frontier_;
};

}  // namespace arcade::snake
