#pragma once

#include "arcade/game/hud.hpp"
#include "arcade/lang/language.hpp"
#include "arcade/ui/page.hpp"

namespace arcade::shell {

/// A small label above a value, filling `box`.
void draw_readout(const gfx::Canvas& canvas, Box box, std::string_view label,
                  const game::Readout::Value& value, gfx::Color color = ui::palette::text);

/// A run's summary, side by side in a well.
void draw_figures(const ui::Page& page, Box box, std::span<const game::Figure> figures,
                  const lang::Language& language);

/// Running effects, stacked down from the top of `room`.
void draw_timers(const ui::Page& page, Box room, std::span<const game::Timer> timers);
[[nodiscard]] bool timers_fit(Box room, std::size_t count);

/// A game's on-screen button, without its target.
void draw_hud_button(const ui::Page& page, Box box, const game::HudButton& button, Device device);

}  // namespace arcade::shell
