#include "games/brick/rules/round.hpp"

namespace arcade::brick {
namespace {

constexpr float magnet_pull = 3;
constexpr int added_ticks = 7 * ticks_per_second;
constexpr int ticks_between_shots = 18;
constexpr float muzzle_inset = 6;
constexpr Vec2 shot_size{4, 12};

Bonus any_other_bonus(Random& random) {
    const std::size_t row = random.next() % (bonus_kinds.size() - 1);
    return bonus_kinds.at(row < row_of(Bonus::random) ? row : row + 1).bonus;
}

bool is_attracted(const Drop& drop, const TimedBonuses& timed) {
    const Nature nature = kind_of(drop.bonus).nature;
    return (nature == Nature::good && timed.has(Bonus::good_magnet)) ||
           (nature == Nature::bad && timed.has(Bonus::bad_magnet));
}

}  // namespace

void Round::release_drops() {
    for (const LevelEvent& event : events_) {
        const auto* destroyed = std::get_if<BrickDestroyed>(&event);
        if (destroyed == nullptr) continue;
        ticks_without_brick_ = 0;
        if (destroyed->bonus || timed_.has(Bonus::gold_shower)) {
            drops_.push_back({destroyed->bonus.value_or(Bonus::points_1000), destroyed->brick.box.centre()});
        }
    }
}

void Round::move_drops() {
    const Box paddle = paddle_.box();
    for (Drop& drop : drops_) {
        const float pull = is_attracted(drop, timed_) ? magnet_pull : 0;
        drop.velocity = {std::clamp(paddle.centre().x - drop.at.x, -pull, pull), Drop::fall_speed};
        drop.at += drop.velocity;
    }
    std::erase_if(drops_, [](const Drop& drop) { return drop.at.y > Level::field.y + Drop::size.y; });
    if (!is_paddle_solid()) return;
    collect_all([&paddle](const Drop& drop) { return overlaps(Box::around(drop.at, Drop::size), paddle); });
}

void Round::collect(Bonus bonus, Vec2 at) {
    if (bonus == Bonus::random) bonus = any_other_bonus(luck_);
    events_.emplace_back(BonusCaught{bonus, at});
    timed_.start(kind_of(bonus));
    if (bonus == Bonus::reset) timed_ = {};
    if (bonus == Bonus::more_time) timed_.prolong(added_ticks);
    if (bonus == Bonus::joker)
        collect_all([](const Drop& drop) { return kind_of(drop.bonus).nature == Nature::good; });
    if (bonus == Bonus::extra_ball && balls_.size() < most_balls) {
        LevelBall& ball = add_ball({.radius = ball_radius});
        ball.held_at = luck_.between(-0.7F, 0.7F);
        carry(ball);
        launch(ball);
    }
}

/// It searches afresh after each, because a joker takes others with it.
void Round::collect_all(const std::function<bool(const Drop&)>& is_caught) {
    const auto next = [&] { return std::ranges::find_if(drops_, is_caught); };
    for (auto caught = next(); caught != drops_.end(); caught = next()) {
        const Drop drop = *caught;
        drops_.erase(caught);
        collect(drop.bonus, drop.at);
    }
}

void Round::move_shots() {
    ticks_until_shot_ = std::max(ticks_until_shot_ - 1, 0);
    if (timed_.has(Bonus::armed) && ticks_until_shot_ == 0) {
        ticks_until_shot_ = ticks_between_shots;
        const Box paddle = paddle_.box();
        shots_.push_back({paddle.x + muzzle_inset, paddle.y});
        shots_.push_back({paddle.right() - muzzle_inset, paddle.y});
        events_.emplace_back(ShotsFired{});
    }
    for (Vec2& shot : shots_) shot.y -= shot_speed;
    std::erase_if(shots_, [this](Vec2 shot) {
        const std::span<const std::size_t> met = board_.wall().within(Box::around(shot, shot_size));
        if (!met.empty()) board_.strike(met.back(), {}, events_);
        return !met.empty() || shot.y < 0;
    });
}

}  // namespace arcade::brick
