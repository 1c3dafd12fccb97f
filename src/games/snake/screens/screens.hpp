#pragma once

#include "arcade/game/services.hpp"
#include "games/snake/rules/twists.hpp"

namespace arcade::snake {

/// All the boards, of which the first `cleared` are done and the next is open. It sets the option `board`.
[[nodiscard]] std::unique_ptr<game::OwnScreen> board_chooser(game::Services& services, int chosen,
                                                             int cleared);

/// The named mixes and a switch for each twist. It sets the option `mix`.
[[nodiscard]] std::unique_ptr<game::OwnScreen> mix_chooser(game::Services& services, Twists twists);

/// "3. Gateposts"
[[nodiscard]] std::string board_title(int number, const lang::Language& language);

}  // namespace arcade::snake
