#pragma once

#include <bitset>

#include "games/plane/rules/raid/ace.hpp"
#include "games/plane/rules/raid/boss.hpp"
#include "games/plane/rules/raid/chain.hpp"
#include "games/plane/rules/raid/waves.hpp"
#include "games/shooter/rules/trigger.hpp"

namespace arcade::plane::raid {

inline constexpr std::size_t most_pickups = 32;

/// Everything in the air. As it is made, it is the start of a run.
struct Air {
    Ace ace;
    int level = 1;
    Chain chain;
    std::vector<Raider> raiders;
    std::vector<Pickup> pickups;
    Shots shots{128, field_box.grown(20)};
    Shots enemy_shots{1024, field_box.grown(30)};
    std::optional<Boss> boss;
    std::optional<Box> beam;  ///< The laser's, while it is lit.
};

/// What a run has come to so far.
struct Log {
    Score score = 0;
    int ticks = 0;
    int kills = 0;
    int formations = 0;  ///< Wiped out.
    int bosses = 0;
    int flawless_levels = 0;
    int longest_chain = 0;
    std::bitset<weapon_kinds.size()> weapons_fired;
};

/// The rules of the arcade mode.
class Raid {
public:
    static constexpr Score flawless_score = 1000;  ///< Times the level.
    static constexpr Score formation_score = 100;  ///< For each member.

    explicit Raid(const RunOptions& options, Air start = {});

    void tick(const Input& input);

    [[nodiscard]] const Air& air() const { return air_; }
    [[nodiscard]] const Log& log() const { return log_; }
    /// What happened in the last tick.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    [[nodiscard]] Score score() const { return log_.score; }
    [[nodiscard]] Outcome outcome() const { return air_.ace.hearts > 0 ? Outcome::undecided : Outcome::lost; }
    [[nodiscard]] static Vec2 field() { return field_size; }

private:
    // raid.cpp: the course of a run.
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
    void guide(Shot& missile) const;
    bool strikes(const Shot& shot);
    void wound(Raider& raider, int damage, Vec2 at);
    void wound_boss(int damage, Vec2 at);
    void shoot_down(const Raider& raider);

    // harm.cpp: what the enemy does to the player.
    void take_fire(Vec2 step);
    void hurt();
    void spoil_wave(int wave);
    void cancel_enemy_shots();

    // prizes.cpp: what is dropped, and what catching it does.
    void drop(Prize prize, Vec2 at);
    Prize draw_prize();
    void fly_pickups();
    bool grant(const Pickup& pickup);
    void detonate();

    Air air_;
    Log log_;
    Events events_;
    Waves waves_;
    Random drops_;
    int level_tick_ = 0;
    shooter::Trigger trigger_;
    bool is_level_flawless_ = true;
};

}  // namespace arcade::plane::raid
