#include "games/brick/pilot/pilot.hpp"

namespace arcade::brick {
namespace {

constexpr int ticks_before_serving = 50;
constexpr int returns_to_try = 24;
/// The share of the paddle's width that it dares to use.
constexpr float daring = 0.9F;
constexpr int longest_forecast = 1500;

bool is_off_paddle(const Event& event) {
    return std::holds_alternative<Returned>(event);
}

/// A brick is worth more the deeper it lies, so that the pilot tunnels and gets the ball above the wall.
float worth_of(const Brick& brick, const Wall& wall) {
    const float rows_deep = (wall.bricks().back().box.y - brick.box.y) / brick.box.height;
    return 1 + rows_deep * rows_deep;
}

}  // namespace

Pilot::Pilot(const Classic& rules)
    : rules_(rules), flight_(rules.field()), wall_at_landing_(rules.wall()), wall_in_trial_(rules.wall()) {}

Input Pilot::decide() {
    Input input;
    ticks_waited_ = rules_.stage() == Classic::Stage::serving ? ticks_waited_ + 1 : 0;
    if (ticks_waited_ >= ticks_before_serving) input.pressed = input.held = {Action::fire};
    if (rules_.stage() != Classic::Stage::rally) {
        plan_.reset();
        return input;
    }
    if (!plan_ || std::ranges::any_of(rules_.events(), is_off_paddle)) plan_ = new_plan();

    Plan& plan = *plan_;
    if (plan.returns_tried < returns_to_try) try_next_return(plan);
    const float goal = plan.returns_tried < returns_to_try ? plan.landing.at.x : plan.best_x;
    // Easing in over the last stretch looks like a hand, not a motor.
    constexpr float braking_distance = 32;
    input.move.x = std::clamp((goal - rules_.paddle().box().centre().x) / braking_distance, -1.F, 1.F);
    return input;
}

Pilot::Forecast Pilot::follow(Ball ball, Wall& wall) const {
    const Box paddle = rules_.paddle().box();
    const Box floor{0, paddle.y, rules_.field().x, paddle.height};
    Forecast forecast{ball};
    bool is_done = false;
    const auto note = [&](const Contact& contact) {
        if (contact.surface == Surface::rail) return;
        forecast.ball = ball;
        if (contact.surface == Surface::brick) {
            wall.remove(contact.brick);
            forecast.gain += worth_of(wall.bricks()[contact.brick], wall);
        }
        is_done = (contact.surface == Surface::paddle && contact.incoming.y > 0) || wall.standing() == 0;
    };
    for (; !is_done && forecast.ticks < longest_forecast; ++forecast.ticks) {
        flight_.advance(ball, wall, floor, std::cref(note));
    }
    return forecast;
}

Pilot::Plan Pilot::new_plan() {
    wall_at_landing_ = rules_.wall();
    const Ball landing = follow(rules_.ball(), wall_at_landing_).ball;
    // After the last brick there is nothing to return.
    const int returns_tried = wall_at_landing_.standing() == 0 ? returns_to_try : 0;
    return {.landing = landing, .returns_tried = returns_tried, .best_x = landing.at.x};
}

void Pilot::try_next_return(Plan& plan) {
    const float along = static_cast<float>(plan.returns_tried++) / (returns_to_try - 1) - 0.5F;
    Paddle paddle = rules_.paddle();
    paddle.move_to(plan.landing.at.x - along * daring * paddle.box().width);
    Ball ball = plan.landing;
    ball.velocity = paddle.rebound(ball);

    wall_in_trial_ = wall_at_landing_;
    const Forecast forecast = follow(ball, wall_in_trial_);
    const float merit = forecast.gain / static_cast<float>(forecast.ticks);
    if (merit <= plan.best_merit) return;
    plan.best_merit = merit;
    plan.best_x = paddle.box().centre().x;
}

}  // namespace arcade::brick
