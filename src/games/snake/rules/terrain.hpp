#pragma once

#include <span>

#include "games/snake/rules/setup.hpp"

namespace arcade::snake {

enum class Ground : std::uint8_t { grass, hedge, stone, portal };

/// What each cell is made of, and where a step leads.
class Terrain {
public:
    explicit Terrain(const Setup& setup);

    [[nodiscard]] Board board() const { return board_; }
    [[nodiscard]] bool wraps() const { return wraps_; }
    [[nodiscard]] std::span<const Portal> portals() const { return portals_; }

    /// All round the board is hedge.
    [[nodiscard]] Ground at(Cell cell) const {
        return board_.contains(cell) ? ground_[board_.index_of(cell)] : Ground::hedge;
    }
    [[nodiscard]] bool is_grass(Cell cell) const { return at(cell) == Ground::grass; }

    /// Where a step ends, past any open edge or portal. It need not be grass.
    [[nodiscard]] Cell beyond(Cell from, Direction way) const {
        const Cell next = from + way;
        return is_grass(next) ? next : through(next, way);
    }

    void lay_stone(Cell cell) { ground_[board_.index_of(cell)] = Ground::stone; }

    void serialize(auto& archive) { archive(board_, wraps_, ground_, portals_); }

private:
    [[nodiscard]] Cell through(Cell cell, Direction way) const;
    [[nodiscard]] Cell wrapped(Cell cell) const;

    Board board_;
    bool wraps_;
    std::vector<Ground> ground_;
    std::vector<Portal> portals_;
};

}  // namespace arcade::snake
