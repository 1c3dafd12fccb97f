#pragma once

#include "shell/runs/plan.hpp"

namespace arcade::shell {

/// The challenge that everybody gets for a game on `day`.
[[nodiscard]] RunPlan daily_plan(GameHost& host, store::Day day);

/// The days in a row with a challenge played. Today may still be to come.
[[nodiscard]] int streak(const store::DailyScores& scores, store::Day today);

}  // namespace arcade::shell
