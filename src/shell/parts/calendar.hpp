#pragma once

#include "arcade/game/descriptor.hpp"
#include "arcade/store/store.hpp"

namespace arcade::shell {

/// "January 2027"
[[nodiscard]] std::string month_name(std::chrono::year_month month, const lang::Language& language);

/// One month, from Monday, with a dot in each game's own place and colour on the days it was played.
void draw_calendar(const ui::Page& page, Box box, std::chrono::year_month month, store::Day today,
                   const store::DailyScores& scores, game::Catalog catalog, const lang::Language& language);

}  // namespace arcade::shell
