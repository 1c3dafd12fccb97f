#pragma once

#include "arcade/ui/page.hpp"
#include "shell/runs/progress.hpp"

// The pieces of the records screen.
namespace arcade::shell {

/// `own` is picked out, if it is there.
void draw_top_ten(const ui::Page& page, Box box, std::span<const store::Entry> entries, std::optional<Id> own,
                  const lang::Language& language);

/// Runs, time and the game's own totals.
void draw_totals(const ui::Page& page, Box box, const game::Descriptor& game, const Progress& progress,
                 const lang::Language& language);

inline constexpr int plotted_runs = 20;

/// A bar for each score, oldest first.
void draw_recent_scores(const ui::Page& page, Box box, std::span<const Score> scores,
                        const lang::Language& language);

}  // namespace arcade::shell
