#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "arcade/core/geometry.hpp"

namespace arcade::snake {

/// In clockwise order.
enum class Direction : std::uint8_t { right, down, left, up };

inline constexpr std::array directions{Direction::right, Direction::down, Direction::left, Direction::up};

[[nodiscard]] constexpr Direction clockwise(Direction from) {
    return static_cast<Direction>((static_cast<int>(from) + 1) % 4);
}
[[nodiscard]] constexpr Direction opposite(Direction from) {
    return clockwise(clockwise(from));
}
[[nodiscard]] constexpr Direction anticlockwise(Direction from) {
    return clockwise(opposite(from));
}

struct Cell {
    int x = 0;
    int y = 0;

    /// In field units, which are cells.
    [[nodiscard]] constexpr Vec2 centre() const {
        return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
    }

    friend constexpr bool operator==(Cell, Cell) = default;
    void serialize(auto& archive) { archive(x, y); }
};

/// The cell one step from `from`, which may be off the board.
[[nodiscard]] constexpr Cell operator+(Cell from, Direction toward) {
    constexpr std::array<Cell, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const Cell step = steps.at(static_cast<std::size_t>(toward));
    return {from.x + step.x, from.y + step.y};
}

[[nodiscard]] constexpr Vec2 unit(Direction toward) {
    return (Cell{} + toward).centre() - Cell{}.centre();
}

/// The fewest steps between two cells, with nothing in the way.
[[nodiscard]] constexpr int steps_between(Cell a, Cell b) {
    return std::max(a.x - b.x, b.x - a.x) + std::max(a.y - b.y, b.y - a.y);
}

/// The way from a cell to one of its four neighbours.
[[nodiscard]] constexpr Direction way_between(Cell from, Cell to) {
    if (from.y == to.y) return to.x > from.x ? Direction::right : Direction::left;
    return to.y > from.y ? Direction::down : Direction::up;
}

/// A grid. Its cells are numbered row by row, for tables with one entry to a cell.
struct Board {
    int columns = 0;
    int rows = 0;

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < rows;
    }
    [[nodiscard]] constexpr std::size_t area() const { return index_of({0, rows}); }
    [[nodiscard]] constexpr std::size_t index_of(Cell cell) const {
        const int index = cell.y * columns + cell.x;
        return static_cast<std::size_t>(index);
    }
    [[nodiscard]] constexpr Cell cell_at(std::size_t index) const {
        return {static_cast<int>(index) % columns, static_cast<int>(index) / columns};
    }
    [[nodiscard]] constexpr Vec2 size() const {
        return {static_cast<float>(columns), static_cast<float>(rows)};
    }

    void serialize(auto& archive) { archive(columns, rows); }
};

}  // namespace arcade::snake
