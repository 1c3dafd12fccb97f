#pragma once

#include "arcade/game/lobby.hpp"
#include "games/fruit/lobby/themes.hpp"

namespace arcade::fruit {

/// As `Lobby::take_flags`. The pictures that flags name are lent to `themes`, and not stored.
void apply_flags(const game::FlagValues& flags, const game::Services& services, Themes& themes,
                 Choices& choices);

}  // namespace arcade::fruit
