#pragma once

#include "arcade/lang/language.hpp"
#include "games/thunder/view/scene.hpp"

namespace arcade::thunder {

/// Ticks after a stage is cleared at which the tally opens, and from each of its lines to the next.
inline constexpr int tally_opens = 170;
inline constexpr int tally_line_gap = 26;
inline constexpr int tally_lines = 6;

void draw_stage_title(const Scene& scene, const lang::Language& language);
void draw_tally(const Scene& scene, const lang::Language& language, int ticks_since_cleared);

/// The warning as it arrives, its health, and the name of each attack. `trail` is the share of its health
/// that it had a moment ago.
void draw_boss_captions(const Scene& scene, const lang::Language& language, const Boss& boss, float trail);

}  // namespace arcade::thunder
