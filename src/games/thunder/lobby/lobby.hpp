#pragma once

#include "arcade/game/lobby.hpp"

namespace arcade::thunder {

/// It knows which stages and bosses have been reached, and where a run starts.
[[nodiscard]] std::unique_ptr<game::Lobby> make_lobby(const game::Services& services);

}  // namespace arcade::thunder
