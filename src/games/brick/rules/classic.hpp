#pragma once

#include <span>
#include <vector>

#include "arcade/core/random.hpp"
#include "arcade/core/run.hpp"
#include "games/brick/rules/events.hpp"
#include "games/brick/rules/paddle.hpp"
#include "games/brick/rules/statistics.hpp"

namespace arcade::brick {

/// Five rows of six, from the top left.
[[nodiscard]] std::vector<Brick> classic_bricks();

/// Where a run begins. The defaults are a new game.
struct ClassicDefinition {
    std::uint64_t seed = 0;
    std::vector<Brick> bricks = classic_bricks();
    std::optional<Ball> ball;  ///< One already in flight.
    int wall_number = 1;
};

/// The rules of `classic`: one wall, rebuilt for ever, and a ball that is faster each time.
class Classic {
public:
    enum class Phase : std::uint8_t { serving, rally, between_walls, over };

    static constexpr Vec2 field_size{360, 600};
    static constexpr int first_lives = 3;

    explicit Classic(const ClassicDefinition& definition);

    void tick(const Command& command);

    [[nodiscard]] Score score() const { return score_; }
    [[nodiscard]] Outcome outcome() const {
        return phase_ == Phase::over ? Outcome::lost : Outcome::undecided;
    }
    [[nodiscard]] Vec2 field() const { return field_size; }

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const Ball& ball() const { return ball_; }
    /// The ball, while there is one on the field.
    [[nodiscard]] std::span<const Ball> balls() const {
        return {&ball_, phase_ == Phase::serving || phase_ == Phase::rally ? 1U : 0U};
    }
    [[nodiscard]] const Paddle& paddle() const { return paddle_; }
    [[nodiscard]] const Wall& wall() const { return wall_; }
    [[nodiscard]] int lives() const { return lives_; }
    [[nodiscard]] int wall_number() const { return wall_number_; }
    /// How many times as fast as on the first wall the ball is served.
    [[nodiscard]] float pace() const;
    [[nodiscard]] Vec2 serve_velocity() const;
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }

    /// What happened in the last tick.
    [[nodiscard]] std::span<const Event> events() const { return events_; }

    void serialize(auto& archive) {
        archive(random_, wall_, paddle_, ball_, phase_, wall_number_, lives_, score_, ticks_without_brick_,
                ticks_until_rebuild_, rally_, chain_, lives_at_rebuild_, statistics_);
    }

private:
    void launch();
    void play_ball();
    void answer(const Contact& contact);
    void return_ball(const Contact& contact);
    void break_brick(const Contact& contact);
    void lose_ball();
    void rebuild_wall();
    void await_serve();

    Random random_;
    Flight flight_{field_size};
    Wall wall_;
    Paddle paddle_;
    Ball ball_;
    Phase phase_;
    int wall_number_;
    int lives_ = first_lives;
    Score score_ = 0;
    int ticks_without_brick_ = 0;
    int ticks_until_rebuild_ = 0;
    int rally_ = 0;
    int chain_ = 0;
    int lives_at_rebuild_ = first_lives;
    Statistics statistics_;
    std::vector<Event> events_;
};

}  // namespace arcade::brick
