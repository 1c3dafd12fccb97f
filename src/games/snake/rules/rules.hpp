#pragma once

#include "games/snake/rules/match.hpp"
#include "games/snake/rules/maze.hpp"
#include "games/snake/rules/solo.hpp"
#include "games/snake/rules/statistics.hpp"

namespace arcade::snake {

/// Which rounds a run has, and what they add up to.
using Course = std::variant<Solo, Maze, Match>;

/// A run of any mode: a course's rounds, with a pause after each.
class Rules {
public:
    static constexpr int pause_ticks = 100;

    explicit Rules(RoundStart start, Course course = Solo{});

    void tick(const Command& command);

    [[nodiscard]] Score score() const;
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] Vec2 field() const { return round_.field(); }

    /// The one being played, or in a pause the one that has just ended.
    [[nodiscard]] const Round& round() const { return round_; }
    /// From 1.
    [[nodiscard]] int round_number() const { return round_number_; }
    /// Each is null in the other modes.
    [[nodiscard]] const Maze* maze() const { return std::get_if<Maze>(&course_); }
    [[nodiscard]] const Match* match() const { return std::get_if<Match>(&course_); }
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }

    void serialize(auto& archive) {
        // In place, since the spec settles which course it is and gives it its constants.
        std::visit([&archive](auto& course) { archive(course); }, course_);
        archive(round_number_, round_, pause_left_, outcome_, statistics_);
    }

private:
    [[nodiscard]] Round new_round(bool waits_for_input) const;
    void answer_events();
    void end_round();

    Course course_;
    std::uint64_t seed_;
    int round_number_ = 1;
    Round round_;
    int pause_left_ = 0;
    Outcome outcome_ = Outcome::undecided;
    Statistics statistics_;
};

}  // namespace arcade::snake
