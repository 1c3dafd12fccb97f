#pragma once

#include "arcade/lang/language.hpp"
#include "games/shooter/view/captions.hpp"
#include "games/shooter/view/preloader.hpp"
#include "games/thunder/view/palette.hpp"
#include "games/thunder/view/scene.hpp"

// The words over the field.
namespace arcade::thunder {

using shooter::draw_band;
using shooter::lettering;
using shooter::presence;

inline constexpr float middle = field_box.width / 2;

/// Ticks after a stage is cleared at which the report opens, and from each of its lines to the next.
inline constexpr int report_opens = 170;
inline constexpr int report_line_gap = 26;
inline constexpr int report_lines = 6;

/// It also has the stage's `art` made, a piece a tick, and its bar shows how many pieces are.
void draw_briefing(const Scene& scene, const lang::Language& language, const shooter::Preloader& art);
void draw_report(const Scene& scene, const lang::Language& language);
void draw_ending(const Scene& scene, const lang::Language& language);

}  // namespace arcade::thunder
