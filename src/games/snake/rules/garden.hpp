#pragma once

#include "arcade/core/random.hpp"
#include "games/snake/rules/snake.hpp"
#include "games/snake/rules/terrain.hpp"

namespace arcade::snake {

/// Everything that stands on the board, and what decides the next thing to grow there.
struct Garden {
    Garden(const Setup& setup, std::uint64_t seed);

    /// The living snake that covers a cell of the board.
    [[nodiscard]] const Snake* snake_at(Cell cell) const;
    [[nodiscard]] const Item* item_at(Cell cell) const;
    /// Grass with nothing on it.
    [[nodiscard]] bool is_free(Cell cell) const;

    /// Where a snake's head would be after a step, which is at its twin if the step is onto a twin fruit.
    [[nodiscard]] Cell landing(const Snake& snake, Direction way) const;
    /// Whether that step is clear as things stand. A cell that a tail is leaving is free.
    [[nodiscard]] bool is_open(const Snake& snake, Direction way) const;

    void serialize(auto& archive) { archive(terrain, snakes, items, random, next_variety); }

    Terrain terrain;
    std::vector<Snake> snakes;
    std::vector<Item> items;
    Random random;
    int next_variety = 0;
};

[[nodiscard]] constexpr bool is_fruit_of(const Item& item, int variety) {
    return item.kind == ItemKind::fruit && item.variety == variety;
}

}  // namespace arcade::snake
