#pragma once

#include "arcade/shell/selection.hpp"
#include "arcade/ui/page.hpp"
#include "shell/input/controls.hpp"

namespace arcade::shell {

/// The row `game`, with a choice for each game.
void draw_game_tabs(const ui::Page& page, Box box, game::Catalog catalog, const lang::Language& language,
                    const game::Descriptor& picked, const std::function<void(const game::Descriptor&)>& pick);

/// Lets left and right turn the tabs even from the back button, where the focus starts.
void lead_sideways_to_tabs(const Press& press, ui::Focus& focus);

}  // namespace arcade::shell
