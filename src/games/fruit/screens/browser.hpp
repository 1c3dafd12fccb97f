#pragma once

#include "arcade/game/services.hpp"
#include "games/fruit/lobby/files.hpp"

namespace arcade::fruit {

/// Lets the player pick up to `most` pictures or, if that is more than one, a folder. It opens on
/// `last_folder`, which then follows it, and calls back as it closes.
void open_browser(const game::Services& services, std::filesystem::path& last_folder, std::size_t most,
                  std::function<void(PathList)> picked);

}  // namespace arcade::fruit
