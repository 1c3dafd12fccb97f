#pragma once

#include "arcade/game/hud.hpp"
#include "arcade/ui/page.hpp"

namespace arcade::shell {

/// A small label above a value, filling `box`.
void draw_readout(const gfx::Canvas& canvas, Box box, std::string_view label,
                  const game::Readout::Value& value, gfx::Color color = ui::palette::text);

/// Running effects, stacked down from the top left of the field.
void draw_timers(const ui::Page& page, Box field, std::span<const game::Timer> timers);

/// A game's on-screen button, without its target.
void draw_hud_button(const ui::Page& page, Box box, const game::HudButton& button, Device device);

}  // namespace arcade::shell
