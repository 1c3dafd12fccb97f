#include "arcade/core/angle.hpp"
#include "games/brick/rules/round.hpp"

namespace arcade::brick {
namespace {

constexpr int nudge_ticks = 15 * ticks_per_second;
constexpr float failing_share = 0.4F;
constexpr float widest_scatter = 0.75F * quarter_turn;
/// The least share of a ball's speed that is up or down, so that it never travels level.
constexpr float least_climb = 0.3F;
constexpr Box no_paddle{0, 10 * Level::field.y, 1, 1};

}  // namespace

LevelBall& Round::add_ball(const Ball& ball) {
    return balls_.emplace_back(LevelBall{ball, balls_made_++});
}

void Round::carry(LevelBall& ball) const {
    const Box paddle = paddle_.box();
    const float x = paddle.centre().x + ball.held_at.value_or(0) * paddle.width / 2;
    ball.at = {std::clamp(x, ball.radius, Level::field.x - ball.radius), paddle.y - ball.radius};
    ball.velocity = {};
}

void Round::launch(LevelBall& ball) {
    ball.velocity = velocity_from(ball.held_at.value_or(0));
    ball.held_at.reset();
    has_launched_ = true;
    events_.emplace_back(Launched{ball.id});
}

void Round::move_balls(const Input& input) {
    for (LevelBall& ball : balls_) {
        if (ball.held_at) carry(ball);
        if (ball.held_at && input.pressed.has(Action::fire)) launch(ball);
        if (!ball.held_at) fly(ball);
    }
}

void Round::fly(LevelBall& ball) {
    ball.velocity = normalized(ball.velocity) * ball_speed();
    if (++ball.idle_ticks >= nudge_ticks) {
        ball.idle_ticks = 0;
        scatter(ball, ball.velocity);
        events_.emplace_back(Nudged{ball.at});
    }
    // A ball that rises from the floor passes through the paddle, which would otherwise trap it.
    const Box paddle = is_paddle_solid() && ball.velocity.y > 0 ? paddle_.box() : no_paddle;
    flight_.advance(ball, board_.wall(), paddle, [this, &ball](const Contact& contact) {
        if (contact.surface == Surface::brick) return meet_brick(ball, contact);
        if (contact.surface == Surface::paddle && paddle_.can_return(ball)) return meet_paddle(ball, contact);
        if (contact.surface == Surface::rail && timed_.has(Bonus::chaos)) scatter(ball, contact.normal);
        events_.emplace_back(Glanced{contact, ball.id});
    });
    if (ball.held_at) carry(ball);
    if (timed_.has(Bonus::floor) && ball.velocity.y > 0 && ball.at.y + ball.radius >= floor_y) {
        events_.emplace_back(
            Glanced{{.point = {ball.at.x, floor_y}, .normal = {0, -1}, .incoming = ball.velocity}, ball.id});
        ball.velocity.y = -ball.velocity.y;
    }
}

void Round::meet_paddle(LevelBall& ball, const Contact& contact) {
    ++returns_;
    ball.idle_ticks = 0;
    ball.velocity = velocity_from(paddle_.place_of(ball));
    if (timed_.has(Bonus::sticky)) ball.held_at = paddle_.place_of(ball);
    events_.emplace_back(Returned{contact, ball.id});
}

void Round::meet_brick(LevelBall& ball, const Contact& contact) {
    const Brick& brick = board_.at(contact.brick);
    if (!brick.stands) return;
    const BrickKind& kind = kind_of(brick);
    events_.emplace_back(Struck{contact, ball.id});
    if (timed_.has(Bonus::weak) && bounces_.chance(failing_share)) {
        events_.emplace_back(BrickHeld{contact.brick});
    } else {
        board_.strike(contact.brick, blow(), events_);
    }
    // A dent that heals does not count, or a ball could circle for ever, feeding on one such brick.
    if (kind.is_breakable() && (kind.material != Material::healing || !brick.stands)) ball.idle_ticks = 0;
    if (blow().pierces && !brick.stands) {
        ball.velocity = contact.incoming;
    } else if (kind.material == Material::chaos || timed_.has(Bonus::chaos)) {
        scatter(ball, contact.normal);
    }
}

void Round::scatter(Ball& ball, Vec2 about) {
    Vec2 way = rotated(normalized(about), bounces_.between(-widest_scatter, widest_scatter));
    if (std::abs(way.y) < least_climb) {
        way = {std::copysign(std::sqrt(1 - least_climb * least_climb), way.x),
               std::copysign(least_climb, way.y)};
    }
    ball.velocity = way * ball_speed();
}

void Round::lose_fallen_balls() {
    for (auto ball = balls_.begin(); ball != balls_.end();) {
        if (ball->at.y - ball->radius <= Level::field.y) {
            ++ball;
            continue;
        }
        const float x = ball->at.x;
        ball = balls_.erase(ball);
        events_.push_back(balls_.empty() ? LevelEvent(BallLost{x}) : LevelEvent(SpareBallLost{x}));
    }
}

}  // namespace arcade::brick
