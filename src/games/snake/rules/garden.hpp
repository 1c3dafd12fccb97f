#pragma once

#include "games/snake/rules/snake.hpp"
#include "games/snake/rules/terrain.hpp"

namespace arcade::snake {

/// Everything that stands on the board.
struct Garden {
    explicit Garden(const Opening& opening);

    /// The living snake that covers a cell of the board.
    [[nodiscard]] const Snake* snake_at(Cell cell) const;
    [[nodiscard]] const Item* item_at(Cell cell) const;
    /// Grass with nothing on it.
    [[nodiscard]] bool is_free(Cell cell) const;

    /// Where a snake's head would be after a step, which is at its twin if the step is onto a twin fruit.
    [[nodiscard]] Cell landing(const Snake& snake, Direction way) const;
    /// Whether that step is clear as things stand. A cell that a tail is leaving is free.
    [[nodiscard]] bool is_open(const Snake& snake, Direction way) const;

    Terrain terrain;
    std::vector<Snake> snakes;
    std::vector<Item> items;
};

[[nodiscard]] constexpr bool is_fruit_of(const Item& item, int variety) {
    return item.kind == ItemKind::fruit && item.variety == variety;
}

}  // namespace arcade::snake
