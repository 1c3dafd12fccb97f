#pragma once

#include "arcade/game/hud.hpp"
#include "arcade/lang/language.hpp"
#include "games/snake/rules/run.hpp"

namespace arcade::snake {

[[nodiscard]] game::Hud hud_of(const Run& run);
[[nodiscard]] std::vector<game::Figure> summary_of(const Run& run);

/// "You", "Player 2", or a rival's own name.
[[nodiscard]] std::string name_of(const Match& match, std::size_t seat, const lang::Language& language);

[[nodiscard]] std::string twist_art(Twist twist);

}  // namespace arcade::snake
