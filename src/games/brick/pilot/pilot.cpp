#include "games/brick/pilot/pilot.hpp"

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

template <class Happening>
bool upsets_plans(const Happening& event) {
    return std::holds_alternative<Returned>(event) || std::holds_alternative<Launched>(event) ||
           std::holds_alternative<BallLost>(event);
}

bool is_waiting(const Ball& ball) {
    return ball.velocity == Vec2{};
}

}  // namespace

template <class Outlook>
Input Pilot<Outlook>::decide() {
    Input input;
    ticks_waited_ = std::ranges::any_of(outlook_.balls(), is_waiting) ? ticks_waited_ + 1 : 0;
    if (ticks_waited_ >= ticks_holding_ball) input.pressed.add(Action::fire);
    if (outlook_.should_skip()) input.pressed.add(Action::item_1);
    input.held = input.pressed;

    // Even for a ball that will land where the last did: the same return again would repeat the rally for
    // ever.
    const bool is_upset =
        std::ranges::any_of(rules_.events(), [](const auto& event) { return upsets_plans(event); });
    if (is_upset) plan_.reset();
    if (plan_) --plan_->landing.ticks;
    if (++age_ % ticks_between_looks == 0 || is_upset) look_ahead();
    if (plan_ && plan_->landing.ticks < aiming_ticks && plan_->returns_tried < aims_to_try)
        try_next_return(*plan_);

    const Paddle& paddle = outlook_.paddle();
    input.move.x = std::clamp((goal() - paddle.box().centre().x) / (1.5F * paddle.key_speed()), -1.F, 1.F);
    if (outlook_.must_keep_moving() && std::abs(input.move.x) < 0.5F)
        input.move.x += age_ % 2 == 0 ? 0.1F : -0.1F;
    return input;
}

template <class Outlook>
auto Pilot<Outlook>::follow(Ball ball, Bricks& bricks) -> Forecast {
    const Box paddle = outlook_.paddle().box();
    const Box floor{0, paddle.y, rules_.field().x, paddle.height};
    Forecast forecast;
    const auto note = [&](const Contact& contact) {
        if (contact.surface == Surface::paddle && contact.incoming.y > 0)
            forecast = {ball, forecast.ticks, forecast.gain, true};
        if (contact.surface == Surface::brick) forecast.gain += outlook_.strike(bricks, ball, contact);
    };
    for (; !forecast.lands && forecast.ticks < sight_ticks; ++forecast.ticks) {
        flight_.advance(ball, Outlook::wall_of(bricks), floor, std::cref(note));
    }
    if (!forecast.lands) forecast.ball = ball;
    return forecast;
}

template <class Outlook>
void Pilot<Outlook>::look_ahead() {
    std::optional<Forecast> first;
    for (const Ball& ball : outlook_.balls()) {
        if (is_waiting(ball) || (ball.velocity.y > 0 && !outlook_.paddle().can_return(ball))) continue;
        bricks_in_trial_ = outlook_.bricks();
        const Forecast forecast = follow(ball, bricks_in_trial_);
        if (first && first->ticks <= forecast.ticks) continue;
        first = forecast;
        std::swap(bricks_at_landing_, bricks_in_trial_);
    }
    if (!first) return plan_.reset();
    if (!plan_ || std::abs(plan_->landing.ball.at.x - first->ball.at.x) > 1)
        plan_ = Plan{.best_x = first->ball.at.x};
    plan_->landing = *first;
}

template <class Outlook>
void Pilot<Outlook>::try_next_return(Plan& plan) {
    const float share = (static_cast<float>(plan.returns_tried++) + whim_.between(0, 1)) / aims_to_try;
    Paddle paddle = outlook_.paddle();
    const float from = paddle.box().centre().x;
    Ball ball = plan.landing.ball;
    paddle.move_to(ball.at.x - mix(-widest_aim, widest_aim, share) * paddle.box().width / 2);
    const float x = paddle.box().centre().x;
    if (std::abs(x - from) > paddle.key_speed() * static_cast<float>(plan.landing.ticks - 4)) return;
    ball.velocity = outlook_.rebound(paddle, ball);

    bricks_in_trial_ = bricks_at_landing_;
    const Forecast forecast = follow(ball, bricks_in_trial_);
    // The whim decides among returns that gain nothing, so that no rally repeats.
    const float merit = forecast.gain / static_cast<float>(forecast.ticks) + whim_.between(0, 1e-4F);
    if (merit <= plan.best_merit) return;
    plan.best_merit = merit;
    plan.best_x = x;
}

/// Where the paddle should be heading: for the next bonus, or away from it, if the ball leaves time.
template <class Outlook>
float Pilot<Outlook>::goal() const {
    const Box paddle = outlook_.paddle().box();
    const float speed = outlook_.paddle().key_speed();
    const float here = paddle.centre().x;
    const float post = !plan_                                ? here
                       : plan_->returns_tried == aims_to_try ? plan_->best_x
                                                             : plan_->landing.ball.at.x;
    const auto time = static_cast<float>(plan_ ? plan_->landing.ticks : sight_ticks);
    const float berth = (paddle.width + Drop::size.x) / 2 + 4;
    for (const Drop& drop : outlook_.drops()) {
        const bool is_good = kind_of(drop.bonus).nature == Nature::good;
        const float arrival = std::max((paddle.y - drop.at.y - Drop::size.y / 2) / Drop::fall_speed, 0.F);
        if (!is_good && (arrival > 25 || std::abs(drop.at.x - post) > berth)) continue;
        const bool goes_left = drop.at.x + berth > rules_.field().x - paddle.width / 2 ||
                               (here < drop.at.x && drop.at.x - berth > paddle.width / 2);
        const float x = is_good ? drop.at.x : drop.at.x + (goes_left ? -berth : berth);
        const float there = std::max(arrival, std::abs(x - here) / speed);
        if (there + std::abs(x - post) / speed + spare_ticks < time) return x;
    }
    return post;
}

template class Pilot<ClassicOutlook>;
template class Pilot<LevelsOutlook>;

}  // namespace arcade::brick
