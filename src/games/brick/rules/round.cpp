#include "games/brick/rules/round.hpp"

#include "arcade/core/angle.hpp"

namespace arcade::brick {
namespace {

constexpr float paddle_top = 426;
constexpr float paddle_height = 15;
constexpr float key_speed = 9;
constexpr float longer_share = 1.5F;
constexpr float shorter_share = 0.65F;
constexpr float resize_speed = 4;
/// A ghost paddle stays solid this long after it stops.
constexpr int ghost_grace_ticks = 12;

constexpr float speed_per_return = 0.05F;
constexpr float fast_share = 1.3F;
constexpr float slow_share = 0.7F;
constexpr float widest_angle = 0.72F * quarter_turn;
constexpr float serving_place = 0.35F;
/// A ball that waits to be served rolls toward the side that the paddle moves to, which aims it.
constexpr float roll_per_unit = 0.015F;

PaddleDefinition paddle_for(const Difficulty& difficulty) {
    const float width = difficulty.paddle_width;
    return {{(Level::field.x - width) / 2, paddle_top, width, paddle_height}, key_speed, Level::field.x};
}

}  // namespace

Round::Round(const Level& level, const RoundDefinition& definition)
    : difficulty_(definition.difficulty),
      pace_(definition.pace),
      bounces_(definition.seed, Stream::play),
      luck_(definition.seed, Stream::drops),
      board_(level),
      paddle_(paddle_for(difficulty_)),
      drops_(definition.drops) {
    for (const Ball& ball : definition.balls) add_ball(ball);
    if (balls_.empty()) serve();
}

void Round::tick(const Input& input) {
    events_.clear();
    if (!std::ranges::all_of(balls_, [](const LevelBall& ball) { return ball.held_at.has_value(); })) {
        ++ticks_without_brick_;
    }
    timed_.tick();
    board_.heal(events_);
    move_paddle(input);
    move_balls(input);
    move_shots();
    const auto is_free = [this](Box box) {
        return std::ranges::none_of(balls_,
                                    [&](const Ball& ball) { return overlaps(ball.circle(), box.grown(1)); });
    };
    board_.grow(is_free, luck_, events_);
    release_drops();
    if (board_.left() == 0) return;
    move_drops();
    lose_fallen_balls();
}

void Round::move_paddle(const Input& input) {
    const Box before = paddle_.box();
    if (!timed_.has(Bonus::frozen)) paddle_.steer(input);
    const float moved = paddle_.box().x - before.x;
    ticks_still_ = std::abs(moved) > 0.01F ? 0 : std::min(ticks_still_ + 1, ghost_grace_ticks);
    for (LevelBall& ball : balls_) {
        if (ball.held_at && returns_ == 0)
            ball.held_at = std::clamp(*ball.held_at + roll_per_unit * moved, -serving_place, serving_place);
    }

    float width = difficulty_.paddle_width;
    if (timed_.has(Bonus::longer)) width *= longer_share;
    if (timed_.has(Bonus::shorter)) width *= shorter_share;
    paddle_.resize(std::clamp(width, before.width - resize_speed, before.width + resize_speed));
}

void Round::sweep_up() {
    balls_.clear();
    drops_.clear();
    shots_.clear();
    timed_ = {};
}

void Round::serve() {
    returns_ = 0;
    LevelBall& ball = add_ball({.radius = ball_radius});
    ball.held_at = serving_place;
    carry(ball);
}

bool Round::holds_ball() const {
    return std::ranges::any_of(balls_, [](const LevelBall& ball) { return ball.held_at.has_value(); });
}

bool Round::is_paddle_solid() const {
    return !timed_.has(Bonus::ghost) || ticks_still_ < ghost_grace_ticks;
}

float Round::ball_speed() const {
    const float gained = speed_per_return * static_cast<float>(returns_);
    const float speed = pace_ * std::min(difficulty_.first_speed + gained, difficulty_.top_speed);
    if (timed_.has(Bonus::fast)) return speed * fast_share;
    return timed_.has(Bonus::slow) ? speed * slow_share : speed;
}

Vec2 Round::velocity_from(float place) const {
    return direction(place * widest_angle - quarter_turn) * ball_speed();
}

}  // namespace arcade::brick
