#include "games/brick/pilot/levels_pilot.hpp"

namespace arcade::brick {
namespace {

constexpr int ticks_holding_ball = 40;
constexpr int ticks_between_looks = 6;
constexpr int sight_ticks = 300;
/// It starts to choose a return when the ball is this near, and tries one a tick.
constexpr int aiming_ticks = 70;
constexpr int aims_to_try = 20;
constexpr float widest_aim = 0.88F;
constexpr float spare_ticks = 14;
constexpr int patience_ticks = 120 * ticks_per_second;

/// A dent is worth more the nearer it leaves the brick to breaking, so that healing bricks are finished off.
float worth_of(const LevelEvent& event) {
    if (const auto* dented = std::get_if<BrickDented>(&event))
        return 1 / static_cast<float>(dented->hits_left);
    return std::holds_alternative<BrickDestroyed>(event) ? 2 : 0;
}

bool upsets_plans(const LevelEvent& event) {
    return std::holds_alternative<Returned>(event) || std::holds_alternative<Launched>(event) ||
           std::holds_alternative<BallLost>(event);
}

}  // namespace

LevelsPilot::LevelsPilot(const Levels& rules)
    : rules_(rules),
      round_(rules.round()),
      board_at_landing_(round_.board()),
      board_in_trial_(round_.board()) {}

Input LevelsPilot::decide() {
    Input input;
    ticks_waited_ = round_.holds_ball() ? ticks_waited_ + 1 : 0;
    if (ticks_waited_ >= ticks_holding_ball) input.pressed.add(Action::fire);
    if (round_.ticks_without_brick() >= patience_ticks) input.pressed.add(Action::item_1);
    input.held = input.pressed;

    // Even for a ball that will land where the last did: the same return again would repeat the rally for
    // ever.
    const bool is_upset = std::ranges::any_of(rules_.events(), upsets_plans);
    if (is_upset) plan_.reset();
    if (plan_) --plan_->landing.ticks;
    if (++age_ % ticks_between_looks == 0 || is_upset) look_ahead();
    if (plan_ && plan_->landing.ticks < aiming_ticks && plan_->returns_tried < aims_to_try)
        try_next_return(*plan_);

    input.move.x =
        std::clamp((goal() - round_.paddle().box().centre().x) / (1.5F * Round::key_speed), -1.F, 1.F);
    if (round_.spells().has(Bonus::ghost) && std::abs(input.move.x) < 0.5F)
        input.move.x += age_ % 2 == 0 ? 0.1F : -0.1F;
    return input;
}

LevelsPilot::Forecast LevelsPilot::follow(Ball ball, Board& board) {
    const Box paddle = round_.paddle().box();
    const Box floor{0, paddle.y, Level::field.x, paddle.height};
    const Blow blow = round_.blow();
    Forecast forecast;
    imagined_.clear();
    const auto note = [&](const Contact& contact) {
        if (contact.surface == Surface::paddle && contact.incoming.y > 0)
            forecast = {ball, forecast.ticks, 0, true};
        if (contact.surface != Surface::brick) return;
        board.strike(contact.brick, blow, imagined_);
        if (blow.pierces && !board.at(contact.brick).stands) ball.velocity = contact.incoming;
    };
    for (; !forecast.lands && forecast.ticks < sight_ticks; ++forecast.ticks) {
        flight_.advance(ball, board.wall(), floor, std::cref(note));
    }
    if (!forecast.lands) forecast.ball = ball;
    for (const LevelEvent& event : imagined_) forecast.gain += worth_of(event);
    return forecast;
}

void LevelsPilot::look_ahead() {
    std::optional<Forecast> first;
    for (const LevelBall& ball : round_.balls()) {
        if (ball.held_at || (ball.velocity.y > 0 && !round_.paddle().can_return(ball))) continue;
        board_in_trial_ = round_.board();
        const Forecast forecast = follow(ball, board_in_trial_);
        if (first && first->ticks <= forecast.ticks) continue;
        first = forecast;
        std::swap(board_at_landing_, board_in_trial_);
    }
    if (!first) return plan_.reset();
    if (!plan_ || std::abs(plan_->landing.ball.at.x - first->ball.at.x) > 1)
        plan_ = Plan{.best_x = first->ball.at.x};
    plan_->landing = *first;
}

void LevelsPilot::try_next_return(Plan& plan) {
    const float share = (static_cast<float>(plan.returns_tried++) + whim_.between(0, 1)) / aims_to_try;
    Paddle paddle = round_.paddle();
    const float from = paddle.box().centre().x;
    Ball ball = plan.landing.ball;
    paddle.move_to(ball.at.x - mix(-widest_aim, widest_aim, share) * paddle.box().width / 2);
    const float x = paddle.box().centre().x;
    if (std::abs(x - from) > Round::key_speed * static_cast<float>(plan.landing.ticks - 4)) return;
    ball.velocity = round_.velocity_from(paddle.place_of(ball));

    board_in_trial_ = board_at_landing_;
    const Forecast forecast = follow(ball, board_in_trial_);
    // The whim decides among returns that gain nothing, so that no rally repeats.
    const float merit = forecast.gain / static_cast<float>(forecast.ticks) + whim_.between(0, 1e-4F);
    if (merit <= plan.best_merit) return;
    plan.best_merit = merit;
    plan.best_x = x;
}

/// Where the paddle should be heading: for the next bonus, or away from it, if the ball leaves time.
float LevelsPilot::goal() const {
    const Box paddle = round_.paddle().box();
    const float here = paddle.centre().x;
    const float post = !plan_                                ? here
                       : plan_->returns_tried == aims_to_try ? plan_->best_x
                                                             : plan_->landing.ball.at.x;
    const auto time = static_cast<float>(plan_ ? plan_->landing.ticks : sight_ticks);
    const float berth = (paddle.width + Drop::size.x) / 2 + 4;
    for (const Drop& drop : round_.drops()) {
        const bool is_good = kind_of(drop.bonus).omen == Omen::good;
        const float arrival = std::max((paddle.y - drop.at.y - Drop::size.y / 2) / Drop::fall_speed, 0.F);
        if (!is_good && (arrival > 25 || std::abs(drop.at.x - post) > berth)) continue;
        const bool goes_left = drop.at.x + berth > Level::field.x - paddle.width / 2 ||
                               (here < drop.at.x && drop.at.x - berth > paddle.width / 2);
        const float x = is_good ? drop.at.x : drop.at.x + (goes_left ? -berth : berth);
        const float there = std::max(arrival, std::abs(x - here) / Round::key_speed);
        if (there + std::abs(x - post) / Round::key_speed + spare_ticks < time) return x;
    }
    return post;
}

}  // namespace arcade::brick
