#include "games/plane/rules/raid/raid.hpp"

namespace arcade::plane::raid {

Raid::Raid(const RunOptions& options, Air start)
    : air_(std::move(start)), waves_(options.seed), drops_(options.seed, Stream::drops) {
    constexpr std::size_t most_events = 2048;
    air_.raiders.reserve(most_raiders);
    air_.pickups.reserve(most_pickups);
    events_.reserve(most_events);
}

void Raid::tick(const Input& input) {
    events_.clear();
    if (outcome() != Outcome::undecided) return;
    ++log_.ticks;
    const Vec2 from = air_.ace.at;
    air_.ace.at = shooter::steered(from, input, Ace::steering);
    run_down_timers();
    run_level();
    fly_enemies();
    fly_shots();
    work_guns(input);
    fly_pickups();
    take_fire(air_.ace.at - from);
    std::erase_if(air_.raiders,
                  [](const Raider& raider) { return raider.hit_points <= 0 || raider.has_left(); });
}

void Raid::fly_enemies() {
    const Battle battle{air_.enemy_shots, events_, air_.ace.at, air_.level};
    air_.enemy_shots.advance();
    if (air_.boss) air_.boss->tick(battle);
    for (Raider& raider : air_.raiders) {
        raider.fly(battle);
        if (raider.has_left()) spoil_wave(raider.wave);
    }
}

void Raid::run_down_timers() {
    Ace& ace = air_.ace;
    if (ace.safety_left > 0) --ace.safety_left;
    if (ace.shield_left > 0 && --ace.shield_left == 0) events_.emplace_back(ShieldEnded{});
    // A chain waits while there is nothing to hit.
    const bool has_targets =
        (air_.boss && air_.boss->is_fighting()) || std::ranges::any_of(air_.raiders, &Raider::is_in_play);
    if (has_targets && air_.chain.ticks_left > 0 && --air_.chain.ticks_left == 0) break_chain();
}

void Raid::run_level() {
    const bool is_over = air_.boss ? air_.boss->state() == BossState::gone : level_tick_ == level_ticks;
    if (is_over) finish_level();
    if (!has_boss(air_.level)) {
        waves_.send(air_.level, level_tick_++, air_.raiders);
    } else if (!air_.boss) {
        air_.boss.emplace(air_.level);
    }
}

void Raid::finish_level() {
    const Score bonus = is_level_flawless_ ? flawless_score * air_.level : 0;
    log_.score += bonus;
    if (is_level_flawless_) ++log_.flawless_levels;
    ++air_.level;
    air_.boss.reset();
    level_tick_ = 0;
    is_level_flawless_ = true;
    events_.emplace_back(LevelReached{bonus});
}

Score Raid::award(Score base) {
    const Score points = base * air_.chain.multiplier();
    log_.score += points;
    return points;
}

void Raid::break_chain() {
    if (air_.chain.multiplier() > 1) events_.emplace_back(ChainBroken{});
    air_.chain = {};
}

}  // namespace arcade::plane::raid
