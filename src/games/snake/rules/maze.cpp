#include "games/snake/rules/maze.hpp"

namespace arcade::snake {

Opening Maze::opening() const {
    Opening opening = board().opening;
    if (opening.goal) *opening.goal -= meals_on_board_;
    if (meals_on_board_ >= Gardener::meals_per_bonus) std::erase(opening.bonuses, ItemKind::life);
    return opening;
}

Outcome Maze::settle(const Round& round) {
    points_on_board_ += round.score();
    meals_on_board_ += round.meals();
    if (round.outcome() == Outcome::lost)
        return --checkpoint_.lives == 0 ? Outcome::lost : Outcome::undecided;

    ++cleared_;
    furthest_ = checkpoint_.board;
    checkpoint_.score = banked() + clearing_score(furthest_);
    points_on_board_ = meals_on_board_ = 0;
    if (furthest_ == board_count()) return Outcome::won;
    ++checkpoint_.board;
    return Outcome::undecided;
}

void Maze::start_over() {
    checkpoint_ = {.board = checkpoint_.board};
    points_on_board_ = meals_on_board_ = 0;
}

}  // namespace arcade::snake
