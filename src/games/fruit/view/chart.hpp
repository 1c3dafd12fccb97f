#pragma once

#include "games/fruit/view/themed_rules.hpp"

// The order in which fruit merge, with the highest so far marked.
namespace arcade::fruit {

/// A ring, for a side panel.
void draw_chart_ring(const gfx::Canvas& canvas, Box box, const ThemedRules& rules);

/// A row, small enough for the beam over the crate.
void draw_chart_row(const gfx::Canvas& canvas, Box box, const ThemedRules& rules);

/// The last level, which wins.
void draw_goal(const gfx::Canvas& canvas, Box box, const ThemedRules& rules);

/// A sign under the beam with the fruit after the held one, in the modes where that varies.
void draw_next_sign(const gfx::Canvas& canvas, const lang::Language& language, const ThemedRules& rules);

}  // namespace arcade::fruit
