#pragma once

#include <nlohmann/json_fwd.hpp>

#include "games/snake/rules/maze.hpp"

// Only a maze has start points: the start of a board, with its lives and score.
namespace arcade::snake {

[[nodiscard]] nlohmann::json start_point_at(const Maze::Checkpoint& checkpoint);

/// A damaged one throws an `std::exception`.
[[nodiscard]] Maze::Checkpoint read_start_point(const std::string& text);

}  // namespace arcade::snake
