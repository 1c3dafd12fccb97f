#pragma once

#include "shell/context.hpp"

namespace arcade::shell {

/// The row `game`, with a choice for each game.
void draw_game_tabs(const ui::Page& page, Box box, const Context& context, const game::Descriptor& picked,
                    const std::function<void(const game::Descriptor&)>& pick);

/// Lets left and right turn the tabs even from the back button, where the focus starts.
void lead_sideways_to_tabs(const Press& press, ui::Focus& focus);

}  // namespace arcade::shell
