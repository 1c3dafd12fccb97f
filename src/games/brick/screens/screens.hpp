#pragma once

#include "arcade/game/services.hpp"
#include "games/brick/lobby/set_library.hpp"

namespace arcade::brick {

/// Picks the level to start at, and shows how far the player has got. It opens on the level `chosen`.
void open_level_map(const game::Services& services, SharedSet set, std::string set_name, std::size_t chosen);

/// Picks a level set by its preview.
void open_set_list(const game::Services& services, SetLibrary& library, const std::string& chosen_id);

/// Shows every brick and bonus, and what it does.
void open_guide(game::Navigation& navigation, const lang::Language& language);

}  // namespace arcade::brick
