#include "shell/daily.hpp"

#include "arcade/core/random.hpp"

namespace arcade::shell {

RunPlan daily_plan(const game::Descriptor& game, store::Day day) {
    Selection selection(game, game.modes.front());
    selection.pick_mode(game.daily_mode);
    return {.selection = Selection(game, selection.mode()),
            .seed = scrambled(static_cast<std::uint64_t>(day.time_since_epoch().count())),
            .daily = day};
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
