#pragma once

#include "games/brick/lobby/library.hpp"

namespace arcade::brick {

/// Picks the level to start at, and shows how far the player has got. It opens on the level `chosen`.
void open_level_map(game::Services& services, SharedSet set, std::size_t chosen);

/// Picks a level set by its preview.
void open_set_list(game::Services& services, Library& library, const std::string& chosen_id);

/// Shows every brick and bonus, and what it does.
void open_guide(game::Services& services);

[[nodiscard]] std::string name_of(const LevelSet& set, const lang::Language& language);

}  // namespace arcade::brick
