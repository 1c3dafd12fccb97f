#pragma once

#include "arcade/game/hud.hpp"
#include "arcade/lang/language.hpp"
#include "games/snake/rules/rules.hpp"

namespace arcade::snake {

[[nodiscard]] game::Hud hud_of(const Rules& rules);
[[nodiscard]] std::vector<game::Figure> summary_of(const Rules& rules);

/// The number of the maze board on the field, which a checkpoint passes as soon as it is cleared; 1 in other
/// modes.
[[nodiscard]] int board_on_show(const Rules& rules);

/// "You", "Player 2", or a rival's own name.
[[nodiscard]] std::string name_of(const Match& match, std::size_t seat, const lang::Language& language);

[[nodiscard]] std::string twist_art(Twist twist);

}  // namespace arcade::snake
