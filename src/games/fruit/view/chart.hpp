#pragma once

#include "arcade/gfx/canvas.hpp"
#include "games/fruit/rules/rules.hpp"

// The order in which fruit merge, with the highest so far marked.
namespace arcade::fruit {

/// A ring, for a side panel.
void draw_chart_ring(const gfx::Canvas& canvas, Box box, const Rules& rules);

/// A row, small enough for the beam over the crate.
void draw_chart_row(const gfx::Canvas& canvas, Box box, const Rules& rules);

/// The fruit after the held one, sized by its level.
void draw_next_fruit(const gfx::Canvas& canvas, Box box, const Rules& rules);

}  // namespace arcade::fruit
