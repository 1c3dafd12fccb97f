#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "arcade/core/run.hpp"
#include "games/snake/rules/item.hpp"

namespace arcade::snake {

// `snake` is a place in `Garden::snakes`.
struct Started {};
/// A person queued a turn.
struct Turned {};
struct Stepped {
    std::size_t snake = 0;
    Cell from;
};
/// At the head, after its `Stepped`.
struct Ate {
    std::size_t snake = 0;
    Item item;
    Score points = 0;
};
struct Crashed {
    std::size_t snake = 0;
    Cell into;  ///< Off the board for the hedge round it.
    std::optional<std::size_t> cut_off_by;
};
/// In place of a crash, where there is no death.
struct Bumped {
    std::size_t snake = 0;
};
struct Appeared {
    Item item;
};
struct StoneGrew {
    Cell cell;
};
struct SpurtBegan {};

using Event = std::variant<Started, Turned, Stepped, Ate, Crashed, Bumped, Appeared, StoneGrew, SpurtBegan>;
using Events = std::vector<Event>;

}  // namespace arcade::snake
