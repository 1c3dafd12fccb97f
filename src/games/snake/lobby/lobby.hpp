#pragma once

#include "arcade/game/lobby.hpp"

namespace arcade::snake {

/// Starts any mode.
[[nodiscard]] std::unique_ptr<game::Game> start_game(const RunOptions& options);

/// It looks after the options `board` and `mix`, and the flags.
[[nodiscard]] std::unique_ptr<game::Lobby> make_lobby(game::Services& services);

}  // namespace arcade::snake
