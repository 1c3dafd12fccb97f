#pragma once

#include "arcade/game/lobby.hpp"

namespace arcade::fruit {

/// Serves the open option `theme`, the flags `theme`, `background` and `tilt`, and dropped pictures.
[[nodiscard]] std::unique_ptr<game::Lobby> make_lobby(const game::Services& services);

/// Whether `path` is a picture, or a folder with one in it.
[[nodiscard]] bool recognises(const std::filesystem::path& path);

}  // namespace arcade::fruit
