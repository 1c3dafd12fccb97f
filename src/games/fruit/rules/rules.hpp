#pragma once

#include "arcade/core/run.hpp"
#include "games/fruit/rules/dropper.hpp"
#include "games/fruit/rules/pile.hpp"
#include "games/fruit/rules/statistics.hpp"

namespace arcade::fruit {

/// How far a run has come.
struct Progress {
    Score score = 0;
    int merges = 0;
    int highest_level = 0;
    std::int64_t ticks = 0;

    void serialize(auto& archive) { archive(score, merges, highest_level, ticks); }
};

/// What a run begins with, or goes on from.
struct Setup {
    Ladder ladder = classic;
    bool can_tilt = false;
    std::uint64_t seed = 0;
    std::vector<Placement> fruits;
    Stance stance;
    Progress progress;
};

/// One run of fruit merge.
class Rules {
public:
    explicit Rules(const Setup& setup);

    void tick(const Command& command);

    /// A win on the tick that the crate overflows is still a win, but leaves nothing to play on with.
    [[nodiscard]] bool can_play_on() const { return outcome_ == Outcome::won && !is_overflowing(); }

    [[nodiscard]] Score score() const { return progress_.score; }
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] static Vec2 field() { return crate.size(); }
    [[nodiscard]] const Ladder& ladder() const { return ladder_; }
    [[nodiscard]] bool can_tilt() const { return can_tilt_; }
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }
    [[nodiscard]] const Pile& pile() const { return pile_; }
    [[nodiscard]] const Dropper& dropper() const { return dropper_; }
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] int merges() const { return progress_.merges; }
    [[nodiscard]] std::int64_t ticks() const { return progress_.ticks; }

    /// The highest level that has been in the crate; 0 before the first drop.
    [[nodiscard]] int highest_level() const { return progress_.highest_level; }

    void serialize(auto& archive) {
        archive(pile_, dropper_, progress_, statistics_, outcome_, chain_, merged_at_);
    }

private:
    [[nodiscard]] bool is_overflowing() const { return pile_.ticks_over_line() >= ticks_to_overflow; }
    void count(Merged& merge);
    void decide_outcome();

    Ladder ladder_;
    bool can_tilt_;
    Pile pile_;
    Dropper dropper_;
    Events events_;
    Progress progress_;
    Statistics statistics_;
    Outcome outcome_ = Outcome::undecided;
    int chain_ = 0;
    std::int64_t merged_at_ = 0;
};

}  // namespace arcade::fruit
