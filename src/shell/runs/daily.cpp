#include "shell/runs/daily.hpp"

#include "arcade/core/random.hpp"

namespace arcade::shell {

RunPlan daily_plan(GameHost& host, store::Day day) {
    const Selection selection = Selection::named(host.game(), host.game().daily_mode, {}).value();
    RunPlan plan = plan_for(
        host, spec_for(selection, scrambled(static_cast<std::uint64_t>(day.time_since_epoch().count()))));
    plan.daily = day;
    return plan;
}

int streak(const store::DailyScores& scores, store::Day today) {
    constexpr std::chrono::days one_day(1);
    int days = 0;
    for (store::Day day = scores.contains(today) ? today : today - one_day; scores.contains(day);
         day -= one_day)
        ++days;
    return days;
}

}  // namespace arcade::shell
