#pragma once

#include "games/snake/rules/maze_board.hpp"
#include "games/snake/rules/round.hpp"

namespace arcade::snake {

/// The boards one after another, on a stock of lives.
class Maze {
public:
    static constexpr int most_lives = 5;

    /// The start of a board, with the lives that are left.
    struct Checkpoint {
        int board = 1;  ///< Counted from 1.
        int lives = 3;
        Score score = 0;

        friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
        void serialize(auto& archive) { archive(board, lives, score); }
    };

    [[nodiscard]] static constexpr Score clearing_score(int board) { return 100 + Score{10} * board; }

    /// `boards` are constant, and outlive it and its copies.
    Maze(std::span<const MazeBoard> boards, Checkpoint from) : boards_(boards), checkpoint_(from) {}

    /// After a crash, the fruit already eaten on the board still counts.
    [[nodiscard]] Setup setup() const;
    /// Takes in a round that has ended, and says whether that ends the run.
    Outcome settle(const Round& round);
    [[nodiscard]] Score score(const Round& round) const {
        return checkpoint_.score + points_on_board_ + (round.is_over() ? 0 : round.score());
    }
    void serialize(auto& archive) { archive(checkpoint_, points_on_board_, meals_on_board_); }

    void gain_life() { checkpoint_.lives = std::min(most_lives, checkpoint_.lives + 1); }

    [[nodiscard]] const Checkpoint& checkpoint() const { return checkpoint_; }
    [[nodiscard]] const MazeBoard& board() const {
        return boards_[static_cast<std::size_t>(checkpoint_.board - 1)];
    }
    [[nodiscard]] int board_count() const { return static_cast<int>(boards_.size()); }

private:
    std::span<const MazeBoard> boards_;
    Checkpoint checkpoint_;
    Score points_on_board_ = 0;
    int meals_on_board_ = 0;
};

}  // namespace arcade::snake
