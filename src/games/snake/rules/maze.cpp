#include "games/snake/rules/maze.hpp"

#include "games/snake/rules/planting.hpp"

namespace arcade::snake {

Setup Maze::setup() const {
    Setup setup = board().setup;
    if (setup.goal) *setup.goal -= meals_on_board_;
    if (meals_on_board_ >= meals_per_bonus) std::erase(setup.bonuses, ItemKind::life);
    return setup;
}

Outcome Maze::settle(const Round& round) {
    points_on_board_ += round.score();
    meals_on_board_ += round.meals();
    if (round.outcome() == Outcome::lost)
        return --checkpoint_.lives == 0 ? Outcome::lost : Outcome::undecided;

    checkpoint_.score += points_on_board_ + clearing_score(checkpoint_.board);
    points_on_board_ = meals_on_board_ = 0;
    if (checkpoint_.board == board_count()) return Outcome::won;
    ++checkpoint_.board;
    return Outcome::undecided;
}

}  // namespace arcade::snake
