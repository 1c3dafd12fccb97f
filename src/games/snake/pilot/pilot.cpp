#include "games/snake/pilot/pilot.hpp"

#include "games/snake/rules/navigation.hpp"

namespace arcade::snake {
namespace {

// After so many steps without a meal it is going round in circles, and wanders for a while.
constexpr int patience = 100;
constexpr int wander_steps = 15;
constexpr int wildest_whim = 100;

}  // namespace

Pilot::Pilot(const Rules& rules) : rules_(rules) {
    if (!rules.maze() && !rules.match() && rules.round().setup().twists == Twists{})
        tour_.emplace(rules.round().board());
}

Command Pilot::decide() {
    const Round& round = rules_.round();
    const std::pair now{rules_.round_number(), round.steps()};
    if (round.outcome() == Outcome::lost || (now == decided_at_ && !round.is_waiting())) return {};
    decided_at_ = now;
    hungry_steps_ = rules_.score() == last_score_ ? hungry_steps_ + 1 : 0;
    last_score_ = rules_.score();

    Command command;
    for (std::size_t seat = 0; seat < round.setup().people; ++seat) {
        const Snake& snake = round.garden().snakes[seat];
        // A turn that is already queued settles the coming step, and a press would only go behind it.
        if (snake.is_alive() && round.players()[seat].turns.empty())
            command.seats.at(seat) = press_toward(choose_way(snake));
    }
    return command;
}

Direction Pilot::choose_way(const Snake& snake) {
    if (const auto way = tour_ ? tour_->choose_way(rules_.round()) : std::nullopt) return *way;
    const int whim = hungry_steps_ % (patience + wander_steps) >= patience ? wildest_whim : 0;
    return navigate(rules_.round().garden(), snake, {}, [&] { return whims_.below(whim + 1); });
}

}  // namespace arcade::snake
