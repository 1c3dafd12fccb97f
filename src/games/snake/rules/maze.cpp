#include "games/snake/rules/maze.hpp"

#include <stdexcept>

namespace arcade::snake {

Maze::Maze(std::span<const MazeBoard> boards, Checkpoint from) : boards_(boards), checkpoint_(from) {
    constexpr Score unreachable_score = 1'000'000;
    if (from.board < 1 || from.board > board_count() || from.lives < 1 || from.lives > most_lives ||
        from.score < 0 || from.score > unreachable_score) {
        throw std::out_of_range("no maze run can be at that board with those lives and that score");
    }
}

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

}  // namespace arcade::snake
