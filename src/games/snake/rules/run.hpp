#pragma once

#include <memory>

#include "games/snake/rules/match.hpp"
#include "games/snake/rules/maze.hpp"
#include "games/snake/rules/solo.hpp"

namespace arcade::snake {

/// Which rounds a run has, and what they add up to.
using Course = std::variant<Solo, Maze, Match>;

/// What the first snake has done over a whole run.
struct Feats {
    int fruit = 0;
    int turns = 0;
    int cut_offs = 0;
    std::size_t longest = 0;
    std::int64_t ticks = 0;
};

/// A course's rounds, with a pause after each.
class Run {
public:
    static constexpr int pause_ticks = 100;

    explicit Run(const RunOptions& options, Course course = Solo{});

    void tick(const Input& first, const Input& second = {});

    [[nodiscard]] Score score() const;
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] bool can_play_on() const { return maze() != nullptr && outcome_ == Outcome::lost; }
    void play_on();
    [[nodiscard]] Vec2 field() const { return round_->field(); }
    [[nodiscard]] int seat_count() const { return static_cast<int>(round_->opening().people); }
    [[nodiscard]] int resume_revision() const { return maze() ? revision_ : 0; }

    /// It lasts until `round_number` changes, which it does only in `tick`.
    [[nodiscard]] const Round& round() const { return *round_; }
    /// From 1.
    [[nodiscard]] int round_number() const { return round_number_; }
    /// Each is null in the other modes.
    [[nodiscard]] const Maze* maze() const { return std::get_if<Maze>(&course_); }
    [[nodiscard]] const Match* match() const { return std::get_if<Match>(&course_); }
    [[nodiscard]] const Feats& feats() const { return feats_; }

private:
    void begin_round(bool waits_for_input);
    void count_feats();

    Course course_;
    std::uint64_t seed_;
    std::unique_ptr<Round> round_;
    int round_number_ = 0;
    int revision_ = 1;
    int pause_left_ = 0;
    Outcome outcome_ = Outcome::undecided;
    Feats feats_;
};

}  // namespace arcade::snake
