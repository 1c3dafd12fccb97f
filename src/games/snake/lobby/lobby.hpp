#pragma once

#include "arcade/game/lobby.hpp"

namespace arcade::snake {

/// It looks after the options `board` and `mix`, and the flags.
[[nodiscard]] std::unique_ptr<game::Lobby> make_lobby(const game::Services& services);

}  // namespace arcade::snake
