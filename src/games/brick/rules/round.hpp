#pragma once

#include "games/brick/rules/board.hpp"
#include "games/brick/rules/difficulty.hpp"
#include "games/brick/rules/paddle.hpp"

namespace arcade::brick {

struct LevelBall : Ball {
    int id = 0;
    std::optional<float> held_at;  ///< Its place along the paddle, -1 to 1, while it waits there.
    int idle_ticks = 0;            ///< Since it met the paddle or a breakable brick.

    void serialize(auto& archive) { archive(static_cast<Ball&>(*this), id, held_at, idle_ticks); }
};

/// A falling bonus.
struct Drop {
    static constexpr Vec2 size{28, 28};
    static constexpr float fall_speed = 2;

    Bonus bonus = Bonus::points_200;
    Vec2 at;
    Vec2 velocity;

    void serialize(auto& archive) { archive(bonus, at, velocity); }
};

struct RoundDefinition {
    Difficulty difficulty = usual_difficulty;
    std::uint64_t seed = 0;
    float pace = 1;           ///< Multiplies the ball's speed.
    std::vector<Ball> balls;  ///< Already in flight. With none, one waits on the paddle.
    std::vector<Drop> drops;
};

/// The play on one level: its bricks, the paddle, the balls and the bonuses. It keeps no score and no lives.
class Round {
public:
    static constexpr float ball_radius = 6;
    static constexpr float floor_y = 454;
    static constexpr float shot_speed = 9;
    static constexpr std::size_t most_balls = 12;

    Round(const Level& level, const RoundDefinition& definition);

    void tick(const Input& input);
    /// Only moves the paddle, for when the level is over.
    void idle(const Input& input) { paddle_.steer(input); }
    /// Takes away the balls, bonuses, shots and effects.
    void sweep_up();
    /// Puts a new ball on the paddle.
    void serve();

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Paddle& paddle() const { return paddle_; }
    [[nodiscard]] std::span<const LevelBall> balls() const { return balls_; }
    [[nodiscard]] std::span<const Drop> drops() const { return drops_; }
    [[nodiscard]] std::span<const Vec2> shots() const { return shots_; }
    [[nodiscard]] const TimedBonuses& timed_bonuses() const { return timed_; }
    [[nodiscard]] bool holds_ball() const;
    /// Whether any ball has left the paddle yet.
    [[nodiscard]] bool has_launched() const { return has_launched_; }
    [[nodiscard]] bool is_paddle_solid() const;
    /// Time in which every ball waits on the paddle does not count.
    [[nodiscard]] int ticks_without_brick() const { return ticks_without_brick_; }

    [[nodiscard]] Blow blow() const { return {timed_.has(Bonus::piercing), timed_.has(Bonus::explosive)}; }
    [[nodiscard]] float ball_speed() const;
    /// The velocity of a ball that leaves the paddle at `place`, from -1 to 1.
    [[nodiscard]] Vec2 velocity_from(float place) const;

    /// What happened in its last tick.
    [[nodiscard]] const LevelEvents& events() const { return events_; }

    void serialize(auto& archive) {
        archive(pace_, bounces_, luck_, board_, paddle_, timed_, balls_, drops_, shots_, balls_made_,
                returns_, ticks_still_, ticks_until_shot_, ticks_without_brick_, has_launched_);
    }

private:
    void move_paddle(const Input& input);

    // round_balls.cpp
    LevelBall& add_ball(const Ball& ball);
    void carry(LevelBall& ball) const;
    void launch(LevelBall& ball);
    void move_balls(const Input& input);
    void fly(LevelBall& ball);
    void meet_paddle(LevelBall& ball, const Contact& contact);
    void meet_brick(LevelBall& ball, const Contact& contact);
    void scatter(Ball& ball, Vec2 about);
    void lose_fallen_balls();

    // round_bonuses.cpp
    void release_drops();
    void move_drops();
    void collect(Bonus bonus, Vec2 at);
    void collect_all(const std::function<bool(const Drop&)>& is_caught);
    void move_shots();

    Difficulty difficulty_;
    float pace_;
    Random bounces_;
    Random luck_;
    Flight flight_{Level::field};
    Board board_;
    Paddle paddle_;
    TimedBonuses timed_;
    std::vector<LevelBall> balls_;
    std::vector<Drop> drops_;
    std::vector<Vec2> shots_;
    int balls_made_ = 0;
    int returns_ = 0;
    int ticks_still_ = 0;
    int ticks_until_shot_ = 0;
    int ticks_without_brick_ = 0;
    bool has_launched_ = false;
    LevelEvents events_;
};

}  // namespace arcade::brick
