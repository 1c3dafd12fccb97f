#pragma once

#include <memory>

#include "games/brick/rules/round.hpp"
#include "games/brick/rules/statistics.hpp"

namespace arcade::brick {

/// A run as it stands at the start of a level.
struct Checkpoint {
    std::size_t level = 0;  ///< From 0.
    int lives = usual_difficulty.lives;
    Score score = 0;

    void serialize(auto& archive) { archive(level, lives, score); }

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

struct LevelsDefinition {
    std::shared_ptr<const LevelSet> set;
    Difficulty difficulty = usual_difficulty;
    std::uint64_t seed = 0;
    Checkpoint start;
};

/// The rules of `levels`: the levels of one set, one after another, on one stock of lives.
class Levels {
public:
    enum class Phase : std::uint8_t { playing, between_levels, lost, won };

    static constexpr int most_lives = 6;

    explicit Levels(LevelsDefinition definition);

    void tick(const Command& command);

    [[nodiscard]] Score score() const { return now_.score; }
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] Vec2 field() const { return Level::field; }

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const LevelSet& set() const { return *definition_.set; }
    [[nodiscard]] const Difficulty& difficulty() const { return definition_.difficulty; }
    [[nodiscard]] std::size_t level_index() const { return now_.level; }
    [[nodiscard]] const Level& level() const { return set().levels.at(now_.level); }
    [[nodiscard]] int lives() const { return now_.lives; }
    /// Where the run began.
    [[nodiscard]] const Checkpoint& start() const { return definition_.start; }
    /// Bricks since a ball last met the paddle.
    [[nodiscard]] int chain() const { return chain_; }
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }
    /// The start of this level, or of the next once this one is over. After the last life it is this
    /// level again, with new lives and no score.
    [[nodiscard]] const Checkpoint& checkpoint() const { return checkpoint_; }

    /// Whether no brick has gone for long enough to allow a skip.
    [[nodiscard]] bool is_stalled() const;
    [[nodiscard]] bool can_skip() const;

    /// What happened in the last tick.
    [[nodiscard]] std::span<const LevelEvent> events() const { return events_; }

    void serialize(auto& archive) {
        archive(now_, checkpoint_, round_, phase_, statistics_, chain_, ticks_until_next_, is_flawless_);
    }

private:
    [[nodiscard]] Round new_round() const;
    void play(const Input& input);
    void count(const LevelEvent& event);
    void lose_life();
    void end_level(bool was_skipped);
    void move_on();

    LevelsDefinition definition_;
    Checkpoint now_;
    Checkpoint checkpoint_;
    Round round_;
    Phase phase_ = Phase::playing;
    Statistics statistics_;
    int chain_ = 0;
    int ticks_until_next_ = 0;
    bool is_flawless_ = true;
    LevelEvents events_;
};

}  // namespace arcade::brick
