#pragma once

#include "games/fruit/view/level_portraits.hpp"

// The order in which fruit merge, with the highest so far marked.
namespace arcade::fruit {

/// 0 for the smallest of the levels up to `last`, 1 for the largest.
[[nodiscard]] float size_share(int level, int last, const Ladder& ladder);

/// A ring, for a side panel.
void draw_chart_ring(const gfx::Canvas& canvas, Box box, const Rules& rules, const LevelPortraits& portraits);

/// A row, small enough for the beam over the crate.
void draw_chart_row(const gfx::Canvas& canvas, Box box, const Rules& rules, const LevelPortraits& portraits);

/// The last level, which wins.
void draw_goal(const gfx::Canvas& canvas, Box box, const Rules& rules, const LevelPortraits& portraits);

}  // namespace arcade::fruit
