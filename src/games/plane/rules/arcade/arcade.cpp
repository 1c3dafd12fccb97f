#include "games/plane/rules/arcade/arcade.hpp"

#include "arcade/core/countdown.hpp"

namespace arcade::plane::arcade_mode {

Arcade::Arcade(const RunSpec& spec, Sky start)
    : sky_(std::move(start)), waves_(spec.seed), drops_(spec.seed, Stream::drops) {
    constexpr std::size_t most_events = 2048;
    sky_.enemies.reserve(most_enemies);
    sky_.pickups.reserve(most_pickups);
    events_.reserve(most_events);
}

void Arcade::tick(const Command& command) {
    const Input& input = command.seats.front();
    events_.clear();
    if (outcome() != Outcome::undecided) return;
    ++statistics_.ticks;
    const Vec2 from = sky_.player.at;
    sky_.player.at = shooter::steered(from, input, Player::steering);
    run_down_timers();
    run_level();
    fly_enemies();
    fly_shots();
    work_guns(input);
    fly_pickups();
    take_fire(sky_.player.at - from);
    std::erase_if(sky_.enemies, [](const Enemy& enemy) { return enemy.hit_points <= 0 || enemy.has_left(); });
}

void Arcade::fly_enemies() {
    const Battle battle{sky_.enemy_shots, events_, sky_.player.at, sky_.level};
    sky_.enemy_shots.advance();
    if (sky_.boss) sky_.boss->tick(battle);
    for (Enemy& enemy : sky_.enemies) {
        enemy.fly(battle);
        if (enemy.has_left()) spoil_wave(enemy.wave);
    }
}

void Arcade::run_down_timers() {
    Player& player = sky_.player;
    if (player.safety_left > 0) --player.safety_left;
    if (runs_out(player.shield_left)) events_.emplace_back(ShieldEnded{});
    // A chain waits while there is nothing to hit.
    const bool has_targets =
        (sky_.boss && sky_.boss->is_fighting()) || std::ranges::any_of(sky_.enemies, &Enemy::is_in_play);
    if (has_targets && runs_out(sky_.chain.ticks_left)) break_chain();
}

void Arcade::run_level() {
    const bool is_over = sky_.boss ? sky_.boss->state() == BossState::gone : level_tick_ == level_ticks;
    if (is_over) finish_level();
    if (!has_boss(sky_.level)) {
        waves_.send(sky_.level, level_tick_++, sky_.enemies);
    } else if (!sky_.boss) {
        sky_.boss = boss_of(sky_.level);
    }
}

void Arcade::finish_level() {
    const Score bonus = is_level_flawless_ ? flawless_score * sky_.level : 0;
    score_ += bonus;
    if (is_level_flawless_) ++statistics_.flawless_levels;
    ++sky_.level;
    sky_.boss.reset();
    level_tick_ = 0;
    is_level_flawless_ = true;
    events_.emplace_back(LevelReached{bonus});
}

Score Arcade::award(Score base) {
    const Score points = base * sky_.chain.multiplier();
    score_ += points;
    return points;
}

void Arcade::break_chain() {
    if (sky_.chain.multiplier() > 1) events_.emplace_back(ChainBroken{});
    sky_.chain = {};
}

}  // namespace arcade::plane::arcade_mode
