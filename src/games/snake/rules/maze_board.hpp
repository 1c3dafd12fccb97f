#pragma once

#include <string>

#include "games/snake/rules/setup.hpp"

namespace arcade::snake {

struct MazeBoard {
    std::string id;   ///< Its name is the phrase `snake.board.<id>`.
    std::string tip;  ///< What it teaches, as the phrase `snake.tip.<tip>`; may be empty.
    Setup setup;
};

/// Reads the format that docs/games/snake.md describes. A fault throws `std::runtime_error`, with its line.
[[nodiscard]] MazeBoard parse_maze_board(std::string_view id, std::string_view text);

}  // namespace arcade::snake
