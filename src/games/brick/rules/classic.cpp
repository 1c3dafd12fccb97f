#include "games/brick/rules/classic.hpp"

namespace arcade::brick {
namespace {

constexpr PaddleDefinition classic_paddle{
    .start = {140, 575, 80, 15}, .key_speed = 8, .field_width = Classic::field_size.x};
constexpr Ball waiting_ball{.at = {187.5F, 507.5F}, .radius = 7.5F};
constexpr Vec2 first_serve{4, -4};

constexpr Box first_brick{0, 50, 60, 20};
constexpr int wall_rows = 5;
constexpr int wall_columns = 6;
constexpr int brick_points = 10;

constexpr float pace_per_wall = 1.05F;
constexpr float top_pace = 2;
constexpr int rebuild_ticks = 75;

constexpr int stale_rally_ticks = 300;
constexpr float widest_nudge = 2;

}  // namespace

std::vector<Brick> classic_bricks() {
    std::vector<Brick> bricks;
    for (int row = 0; row < wall_rows; ++row) {
        for (int column = 0; column < wall_columns; ++column) {
            const Vec2 offset{static_cast<float>(column) * first_brick.width,
                              static_cast<float>(row) * first_brick.height};
            bricks.push_back({.box = first_brick.moved(offset), .kind = row});
        }
    }
    return bricks;
}

Classic::Classic(const ClassicDefinition& definition)
    : random_(definition.seed, Stream::play),
      wall_(Box::of_size(field_size), definition.bricks),
      paddle_(classic_paddle),
      ball_(definition.ball.value_or(waiting_ball)),
      phase_(definition.ball ? Phase::rally : Phase::serving),
      wall_number_(definition.wall_number) {}

void Classic::tick(const Command& command) {
    const Input& input = command.seats.front();
    events_.clear();
    if (phase_ == Phase::over) return;
    ++statistics_.ticks;
    paddle_.steer(input);
    if (phase_ == Phase::serving && input.pressed.has(Action::fire)) launch();
    if (phase_ == Phase::rally) {
        play_ball();
    } else if (phase_ == Phase::between_walls && --ticks_until_rebuild_ == 0) {
        rebuild_wall();
    }
}

float Classic::pace() const {
    float pace = 1;
    for (int wall = 1; wall < wall_number_ && pace < top_pace; ++wall) pace *= pace_per_wall;
    return std::min(pace, top_pace);
}

Vec2 Classic::serve_velocity() const {
    return first_serve * pace();
}

void Classic::launch() {
    phase_ = Phase::rally;
    ball_.velocity = serve_velocity();
    events_.emplace_back(Launched{});
}

void Classic::play_ball() {
    ++ticks_without_brick_;
    flight_.advance(ball_, wall_, paddle_.box(), [this](const Contact& contact) { answer(contact); });
    if (wall_.standing() == 0) {
        phase_ = Phase::between_walls;
        ticks_until_rebuild_ = rebuild_ticks;
        ++statistics_.cleared;
        if (lives_ == lives_at_rebuild_) ++statistics_.flawless;
        events_.emplace_back(WallCleared{});
    } else if (ball_.at.y - ball_.radius > field_size.y) {
        lose_ball();
    }
}

void Classic::answer(const Contact& contact) {
    if (contact.surface == Surface::brick) {
        break_brick(contact);
    } else if (contact.surface == Surface::paddle && contact.incoming.y > 0 && paddle_.can_return(ball_)) {
        return_ball(contact);
    } else {
        events_.emplace_back(Glanced{contact});
    }
}

void Classic::return_ball(const Contact& contact) {
    ball_.velocity = paddle_.rebound(ball_);
    if (ticks_without_brick_ >= stale_rally_ticks) {
        const float nudged = ball_.velocity.x + random_.between(-widest_nudge, widest_nudge);
        ball_.velocity.x = std::clamp(nudged, -Paddle::widest_vx, Paddle::widest_vx);
    }
    chain_ = 0;
    events_.emplace_back(Returned{contact});
}

void Classic::break_brick(const Contact& contact) {
    wall_.remove(contact.brick);
    score_ += brick_points;
    ticks_without_brick_ = 0;
    ++rally_;
    ++statistics_.bricks;
    statistics_.longest_chain = std::max(statistics_.longest_chain, ++chain_);
    events_.emplace_back(
        BrickBroken{.contact = contact, .points = brick_points, .rally = rally_, .chain = chain_});
}

void Classic::lose_ball() {
    events_.emplace_back(BallLost{ball_.at.x});
    if (--lives_ > 0) {
        await_serve();
    } else {
        phase_ = Phase::over;
    }
}

void Classic::rebuild_wall() {
    ++wall_number_;
    lives_at_rebuild_ = lives_;
    wall_.rebuild();
    events_.emplace_back(WallRebuilt{});
    await_serve();
}

void Classic::await_serve() {
    phase_ = Phase::serving;
    ball_ = waiting_ball;
    ticks_without_brick_ = 0;
    rally_ = 0;
    chain_ = 0;
}

}  // namespace arcade::brick
