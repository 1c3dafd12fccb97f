#pragma once

#include "games/plane/rules/arcade/boss.hpp"
#include "games/plane/rules/arcade/chain.hpp"
#include "games/plane/rules/arcade/player.hpp"
#include "games/plane/rules/arcade/waves.hpp"
#include "games/plane/rules/statistics.hpp"
#include "games/shooter/rules/targets.hpp"
#include "games/shooter/rules/trigger.hpp"

namespace arcade::plane::arcade_mode {

inline constexpr std::size_t most_pickups = 32;

/// Everything in the air. As it is made, it is the start of a run.
struct Sky {
    Player player;
    int level = 1;
    Chain chain;
    std::vector<Enemy> enemies;
    std::vector<Pickup> pickups;
    Shots shots{128, field_box.grown(20)};
    Shots enemy_shots{1024, field_box.grown(30)};
    std::optional<Boss> boss;
    std::optional<Box> beam;  ///< The laser's, while it is lit.

    void serialize(auto& archive) {
        archive(player, level, chain, enemies, pickups, shots, enemy_shots, beam);
        shooter::serialize_boss(archive, boss, [this] { return boss_of(level); });
    }
};

/// The rules of the arcade mode.
class Arcade {
public:
    static constexpr Score flawless_score = 1000;  ///< Times the level.
    static constexpr Score formation_score = 100;  ///< For each member.

    explicit Arcade(const RunSpec& spec, Sky start = {});

    void tick(const Command& command);

    [[nodiscard]] const Sky& sky() const { return sky_; }
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }
    [[nodiscard]] int level() const { return sky_.level; }
    /// What happened in the last tick.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    [[nodiscard]] Score score() const { return score_; }
    [[nodiscard]] Outcome outcome() const {
        return sky_.player.hearts > 0 ? Outcome::undecided : Outcome::lost;
    }
    [[nodiscard]] static Vec2 field() { return field_size; }

    void serialize(auto& archive) {
        archive(sky_, score_, statistics_, waves_, drops_, level_tick_, trigger_, is_level_flawless_);
    }

private:
    // arcade.cpp: the course of a run.
    void fly_enemies();
    void run_down_timers();
    void run_level();
    void finish_level();
    Score award(Score base);
    void break_chain();

    // attack.cpp: what the player does to the enemy.
    void work_guns(const Input& input);
    void shine_beam(bool burns);
    void fly_shots();

    bool strikes(const Shot& shot);
    void wound(Enemy& enemy, int damage, Vec2 at);
    void wound_boss(int damage, Vec2 at);
    void shoot_down(const Enemy& enemy);

    // harm.cpp: what the enemy does to the player.
    void take_fire(Vec2 step);
    void hurt(Circle by);
    void spoil_wave(int wave);
    void cancel_enemy_shots();

    // prizes.cpp: what is dropped, and what catching it does.
    void drop(Prize prize, Vec2 at);
    Prize draw_prize();
    void fly_pickups();
    bool grant(const Pickup& pickup);
    void detonate();

    Sky sky_;
    Score score_ = 0;
    Statistics statistics_;
    Events events_;
    shooter::Targets targets_{most_enemies};
    Waves waves_;
    Random drops_;
    int level_tick_ = 0;
    shooter::Trigger trigger_;
    bool is_level_flawless_ = true;
};

}  // namespace arcade::plane::arcade_mode
