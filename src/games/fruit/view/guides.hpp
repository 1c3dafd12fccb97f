#pragma once

#include "games/fruit/view/crate_view.hpp"

// The marks that help the player: where the fruit will fall, and how near the end is.
namespace arcade::fruit {

void draw_aim_guide(const gfx::Canvas& scene, const CrateView& crate_view, const Rules& rules);
void draw_warning_line(const gfx::Canvas& scene, const CrateView& crate_view, const Rules& rules, float time);

/// A fuse along the line and the seconds left, while a fruit is over it.
void draw_countdown(const gfx::Canvas& scene, const CrateView& crate_view, const Rules& rules);

/// A fruit that is over the line for less than this is only passing.
inline constexpr int ticks_before_alarm = 15;
inline constexpr gfx::Color alarm_red = gfx::rgb(0xe8262d);

}  // namespace arcade::fruit
