#pragma once

#include "games/brick/rules/levels.hpp"

namespace arcade::brick {

/// The computer player for `levels`. It follows every ball ahead, meets the first to come down with the
/// return that does the most for its time, and fetches or dodges bonuses in between. It moves no faster than
/// the keys do, and knows no more than a player about random bounces.
class LevelsPilot {
public:
    explicit LevelsPilot(const Levels& rules);

    [[nodiscard]] Input decide();

private:
    /// Where a ball comes down, and what it has done on the way.
    struct Forecast {
        Ball ball;
        int ticks = 0;
        float gain = 0;
        bool lands = false;
    };

    struct Plan {
        Forecast landing;
        int returns_tried = 0;
        float best_merit = -1;
        float best_x = 0;
    };

    [[nodiscard]] Forecast follow(Ball ball, Board& board);
    void look_ahead();
    void try_next_return(Plan& plan);
    [[nodiscard]] float goal() const;

    const Levels& rules_;
    const Round& round_;
    Flight flight_{Level::field};
    Random whim_{0, Stream::pilot};
    Board board_at_landing_;
    Board board_in_trial_;
    LevelEvents imagined_;
    std::optional<Plan> plan_;
    int age_ = 0;
    int ticks_waited_ = 0;
};

}  // namespace arcade::brick
