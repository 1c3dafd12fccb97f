#pragma once

#include <span>

#include "arcade/lang/language.hpp"
#include "games/snake/rules/maze_board.hpp"

// The maze's boards, which are numbered from 1.
namespace arcade::snake {

/// Those under `assets/levels/snake/`, in order.
[[nodiscard]] std::span<const MazeBoard> maze_boards();
[[nodiscard]] int board_count();

/// The option `board`, or 1 if that makes no sense.
[[nodiscard]] int chosen_board(const Choices& choices);

/// "3. Flowerbeds"
[[nodiscard]] std::string board_title(int number, const lang::Language& language);

}  // namespace arcade::snake
