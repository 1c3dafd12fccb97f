#pragma once

#include <optional>
#include <vector>

#include "games/snake/rules/item.hpp"
#include "games/snake/rules/twists.hpp"

namespace arcade::snake {

struct Pace {
    int slowest_ms = 200;
    int fastest_ms = 80;
    int ms_less_per_meal = 5;

    void serialize(auto& archive) { archive(slowest_ms, fastest_ms, ms_less_per_meal); }
};

/// A step into either end comes out of the far side of the other.
struct Portal {
    Cell one;
    Cell other;

    void serialize(auto& archive) { archive(one, other); }
};

/// A chain of neighbouring cells, head first. The snake heads away from its neck.
using Chain = std::vector<Cell>;

[[nodiscard]] inline Chain starting_body(Cell head, Direction heading) {
    const Direction back = opposite(heading);
    return {head, head + back, head + back + back};
}

/// All that makes one round differ from another. The defaults are the classic mode.
struct Setup {
    Board board{30, 20};
    Chain body = starting_body({5, 10}, Direction::right);
    std::optional<Cell> food;  ///< By default, where the seed puts it.
    std::vector<Item> items;   ///< Any others that lie there from the start.
    std::vector<Chain> others;
    std::size_t people = 1;  ///< They have the first snakes, and the computer has the rest.
    std::vector<Cell> hedges;
    std::vector<Portal> portals;
    Twists twists;
    Pace pace;
    int growth = 1;                 ///< Cells for each fruit.
    int fruit_count = 1;            ///< On the lawn at once.
    std::optional<int> goal;        ///< Eating this many fruit wins.
    std::vector<ItemKind> bonuses;  ///< Offered in turn.
    int countdown = 0;              ///< Ticks before the snakes set off.
    std::optional<int> spurt_tick;  ///< From then on every snake grows at every step.

    void serialize(auto& archive) {
        archive(board, body, food, items, others, people, hedges, portals, twists, pace, growth, fruit_count,
                goal, bonuses, countdown, spurt_tick);
    }
};

}  // namespace arcade::snake
