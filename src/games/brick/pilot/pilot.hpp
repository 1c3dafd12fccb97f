#pragma once

#include "games/brick/pilot/outlooks.hpp"

namespace arcade::brick {

/// The computer player, for either outlook. It follows every ball ahead, meets the first to come down with
/// the return that does the most for its time, and fetches or dodges bonuses in between. It moves no faster
/// than the keys do, and knows no more than a player about random bounces.
template <class Outlook>
class Pilot {
public:
    using Rules = typename Outlook::Rules;

    explicit Pilot(const Rules& rules) : rules_(rules) {}

    [[nodiscard]] Input decide();

private:
    using Bricks = typename Outlook::Bricks;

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

    [[nodiscard]] Forecast follow(Ball ball, Bricks& bricks);
    void look_ahead();
    void try_next_return(Plan& plan);
    [[nodiscard]] float goal() const;

    const Rules& rules_;
    Outlook outlook_{rules_};
    Flight flight_{rules_.field()};
    Random whim_{0, Stream::pilot};
    Bricks bricks_at_landing_ = outlook_.bricks();
    Bricks bricks_in_trial_ = outlook_.bricks();
    std::optional<Plan> plan_;
    int age_ = 0;
    int ticks_waited_ = 0;
};

extern template class Pilot<ClassicOutlook>;
extern template class Pilot<LevelsOutlook>;

}  // namespace arcade::brick
