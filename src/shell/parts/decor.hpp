#pragma once

#include "arcade/game/descriptor.hpp"
#include "arcade/ui/page.hpp"

// Backgrounds and trim that several screens share.
namespace arcade::shell {

/// The shell's own night sky.
void draw_night(const ui::Page& page);

void use_theme(ui::Page& page, const game::Theme& theme);

/// Fills the window with the game's world, and gives the page its colours.
void draw_game_backdrop(ui::Page& page, const game::Descriptor& game);

/// The game's menu picture, cropped to `box`.
void draw_card_art(const gfx::Canvas& canvas, Box box, const game::Descriptor& game);
void draw_game_scenery(const gfx::Canvas& canvas, Box box, const game::Descriptor& game);

/// A gold, silver or bronze medal for the first three ranks, counted from 1, and a number for the rest.
void draw_rank(const gfx::Canvas& canvas, Box box, std::size_t rank);

}  // namespace arcade::shell
