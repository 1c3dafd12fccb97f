#include "games/snake/rules/classic.hpp"

namespace arcade::snake {

Classic::Classic(const RunOptions& options, const Opening& opening)
    : board_(opening.board),
      snake_(opening.board, opening.body),
      turns_(way_between(opening.body.at(1), opening.body.at(0))),
      spawning_(options.seed),
      food_(opening.food),
      is_waiting_(options.waits_for_input) {
    if (!food_) place_food();
}

void Classic::tick(const Input& input) {
    constexpr int tick_time = 1000;
    events_.clear();
    if (outcome_ != Outcome::undecided || (is_waiting_ && input.pressed.empty())) return;
    is_waiting_ = false;
    if (ticks_played_++ == 0) events_.emplace_back(Started{});
    if (steering_.steer(input, snake_, turns_)) events_.emplace_back(Turned{});

    time_since_step_ += tick_time;
    if (time_since_step_ < step_time()) return;
    time_since_step_ -= step_time();
    step();
}

int Classic::step_ms() const {
    return std::max(fastest_step_ms, slowest_step_ms - ms_less_per_food * meals_);
}

float Classic::step_progress() const {
    return static_cast<float>(time_since_step_) / static_cast<float>(step_time());
}

void Classic::step() {
    const Cell next = snake_.head() + turns_.take();
    if (!snake_.can_enter(next)) {
        outcome_ = Outcome::lost;
        events_.emplace_back(Crashed{});
        return;
    }
    events_.emplace_back(Stepped{});
    if (next == food_) {
        snake_.grow_to(next);
        eat();
    } else {
        snake_.move_to(next);
    }
}

void Classic::eat() {
    ++meals_;
    events_.emplace_back(Ate{});
    place_food();
    if (food_) return;
    outcome_ = Outcome::won;
    events_.emplace_back(FilledBoard{});
}

void Classic::place_food() {
    food_.reset();
    const auto free_cells = static_cast<int>(board_.area() - snake_.length());
    if (free_cells == 0) return;
    int to_skip = spawning_.below(free_cells);
    for (std::size_t index = 0; !food_; ++index) {
        const Cell cell = board_.cell_at(index);
        if (!snake_.covers(cell) && to_skip-- == 0) food_ = cell;
    }
}

}  // namespace arcade::snake
