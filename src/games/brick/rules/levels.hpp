#pragma once

#include <memory>

#include "games/brick/rules/round.hpp"

namespace arcade::brick {

/// A run as it stands at the start of a level.
struct Checkpoint {
    std::size_t level = 0;  ///< From 0.
    int lives = usual_difficulty.lives;
    Score score = 0;

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

struct LevelsDefinition {
    std::shared_ptr<const LevelSet> set;
    Difficulty difficulty = usual_difficulty;
    std::uint64_t seed = 0;
    Checkpoint start;
};

/// What a run has done since it began or was resumed.
struct Feats {
    int bricks = 0;
    int bonuses = 0;
    int cleared = 0;   ///< Levels with something to break, and not skipped.
    int flawless = 0;  ///< Of those, the ones that cost no life.
    int longest_chain = 0;
    int most_balls = 0;
    std::size_t passed = 0;  ///< The number of the last level left behind.
    std::int64_t ticks = 0;
};

/// The rules of `levels`: the levels of one set, one after another, on one stock of lives.
class Levels {
public:
    enum class Stage : std::uint8_t { playing, between_levels, lost, starting_over, won };

    static constexpr int most_lives = 6;

    explicit Levels(LevelsDefinition definition);
    /// As `ComposedGame` builds it; the definition already holds all that the options say.
    Levels(const RunOptions& /*options*/, const LevelsDefinition& definition) : Levels(definition) {}
    Levels(const Levels&) = delete;
    Levels& operator=(const Levels&) = delete;

    void tick(const Input& input);

    [[nodiscard]] Score score() const { return now_.score; }
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool can_play_on() const { return stage_ == Stage::lost; }
    /// The present level from its start, with new lives and no score.
    void play_on();
    [[nodiscard]] Vec2 field() const { return Level::field; }
    [[nodiscard]] int resume_revision() const { return revision_; }

    [[nodiscard]] Stage stage() const { return stage_; }
    /// The same object throughout the run.
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const LevelSet& set() const { return *definition_.set; }
    [[nodiscard]] const Difficulty& difficulty() const { return definition_.difficulty; }
    [[nodiscard]] std::size_t level_index() const { return now_.level; }
    [[nodiscard]] const Level& level() const { return set().levels.at(now_.level); }
    [[nodiscard]] int lives() const { return now_.lives; }
    /// Bricks since a ball last met the paddle.
    [[nodiscard]] int chain() const { return chain_; }
    [[nodiscard]] const Feats& feats() const { return feats_; }
    /// The start of this level, or of the next once this one is over.
    [[nodiscard]] const Checkpoint& checkpoint() const { return checkpoint_; }

    /// Whether no brick has gone for long enough to allow a skip.
    [[nodiscard]] bool is_stalled() const;
    [[nodiscard]] bool can_skip() const;

    /// What happened in the last tick.
    [[nodiscard]] std::span<const LevelEvent> events() const { return events_; }

private:
    [[nodiscard]] Round new_round();
    void play(const Input& input);
    void count(const LevelEvent& event);
    void lose_life();
    void end_level(bool was_skipped);
    void move_on();
    void begin_level();

    LevelsDefinition definition_;
    Checkpoint now_;
    Checkpoint checkpoint_;
    LevelEvents events_;
    Round round_;
    Stage stage_ = Stage::playing;
    Feats feats_;
    int revision_ = 1;
    int chain_ = 0;
    int ticks_until_next_ = 0;
    bool is_flawless_ = true;
};

}  // namespace arcade::brick
