#include "games/snake/pilot/pilot.hpp"

namespace arcade::snake {
namespace {

// After so many steps without a meal it is going round in circles, and wanders for a while.
constexpr int patience = 100;
constexpr int wander_steps = 15;

}  // namespace

Pilot::Pilot(const Run& run) : run_(run) {
    if (!run.maze() && !run.match() && run.round().opening().twists == Twists{}) tour_.emplace(run.round());
}

Input Pilot::decide() {
    if (tour_) return tour_->decide();
    const Round& round = run_.round();
    const std::pair now{run_.round_number(), round.steps()};
    if (now == decided_at_ || !round.snake().is_alive()) return {};
    decided_at_ = now;
    hungry_steps_ = run_.score() == last_score_ ? hungry_steps_ + 1 : 0;
    last_score_ = run_.score();
    const bool is_restless = hungry_steps_ % (patience + wander_steps) >= patience;
    return press_toward(navigator_.choose(round.garden(), round.snake(), {.whim = is_restless ? 100 : 0}));
}

}  // namespace arcade::snake
