#pragma once

#include "arcade/core/run.hpp"
#include "games/fruit/rules/dropper.hpp"
#include "games/fruit/rules/pile.hpp"

namespace arcade::fruit {

struct Placement {
    int level;
    Motion motion;
};

/// What a run begins with.
struct Setup {
    Ladder ladder = classic;
    std::uint64_t seed = 0;
    std::vector<Placement> fruits;
};

/// One run of fruit merge.
class Rules {
public:
    explicit Rules(const RunOptions& options) : Rules(Setup{.seed = options.seed}) {}
    explicit Rules(const Setup& setup);

    void tick(const Input& input);

    /// A win on the tick that the crate overflows is still a win, but leaves nothing to play on with.
    [[nodiscard]] bool can_play_on() const { return outcome_ == Outcome::won && !is_overflowing(); }
    void play_on();

    [[nodiscard]] Score score() const { return score_; }
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] static Vec2 field() { return crate.size(); }
    [[nodiscard]] const Ladder& ladder() const { return ladder_; }
    [[nodiscard]] const Pile& pile() const { return pile_; }
    [[nodiscard]] const Dropper& dropper() const { return dropper_; }
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] int merges() const { return merges_; }
    [[nodiscard]] std::int64_t ticks() const { return ticks_; }

    /// The highest level that has been in the crate; 0 before the first drop.
    [[nodiscard]] int highest_level() const { return highest_level_; }

private:
    [[nodiscard]] bool is_overflowing() const { return pile_.ticks_over_line() >= ticks_to_overflow; }
    void score_merges();
    void decide_outcome();

    Ladder ladder_;
    Pile pile_;
    Dropper dropper_;
    Events events_;
    Score score_ = 0;
    Outcome outcome_ = Outcome::undecided;
    int merges_ = 0;
    int highest_level_ = 0;
    std::int64_t ticks_ = 0;
};

}  // namespace arcade::fruit
