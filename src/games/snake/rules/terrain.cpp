#include "games/snake/rules/terrain.hpp"

namespace arcade::snake {

Terrain::Terrain(const Setup& setup)
    : board_(setup.board),
      wraps_(setup.twists.has(Twist::wrap)),
      ground_(board_.area()),
      portals_(setup.portals) {
    for (const Cell cell : setup.hedges) ground_.at(board_.index_of(cell)) = Ground::hedge;
    for (const auto& [one, other] : portals_) {
        ground_.at(board_.index_of(one)) = ground_.at(board_.index_of(other)) = Ground::portal;
    }
}

Cell Terrain::through(Cell cell, Direction way) const {
    cell = wrapped(cell);
    for (const auto& [one, other] : portals_) {
        if (cell == one || cell == other) return wrapped((cell == one ? other : one) + way);
    }
    return cell;
}

Cell Terrain::wrapped(Cell cell) const {
    if (!wraps_) return cell;
    return {(cell.x + board_.columns) % board_.columns, (cell.y + board_.rows) % board_.rows};
}

}  // namespace arcade::snake
