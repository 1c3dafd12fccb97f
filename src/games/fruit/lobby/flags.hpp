#pragma once

#include "arcade/game/lobby.hpp"
#include "games/fruit/lobby/wardrobe.hpp"

namespace arcade::fruit {

/// As `Lobby::take_flags`. The pictures that flags name are lent to the wardrobe, and not stored.
void apply_flags(const game::FlagValues& flags, Wardrobe& wardrobe, Choices& choices);

}  // namespace arcade::fruit
