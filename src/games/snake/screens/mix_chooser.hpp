#pragma once

#include "arcade/game/services.hpp"
#include "games/snake/rules/twists.hpp"

namespace arcade::snake {

/// The named mixes and a switch for each twist. It sets the option `mix`.
[[nodiscard]] std::unique_ptr<game::OwnScreen> mix_chooser(const lang::Language& language,
                                                           game::Navigation& navigation, Twists twists);

}  // namespace arcade::snake
