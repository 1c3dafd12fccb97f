#include <utility>

#include "arcade/core/collision.hpp"
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {
namespace {

constexpr float pickup_reach = 34;

/// Where the shot began its last step.
Circle start_of(const Shot& shot) {
    return {shot.at - shot.velocity, row_of(shot_specs, shot.kind).radius};
}

std::optional<Vec2> impact_on(const shooter::Body& body, const Shot& shot) {
    const auto time = body.first_contact(start_of(shot), shot.velocity);
    return time ? std::optional(shot.between_ticks(*time)) : std::nullopt;
}

bool passes_within(const Shot& shot, Circle circle) {
    return sweep(start_of(shot), shot.velocity, circle).has_value();
}

int damage_of(const Shot& shot) {
    return row_of(shot_specs, shot.kind).damage;
}

}  // namespace

void Campaign::land_ship_shots() {
    targets_.clear();
    for (std::size_t index = 0; index < enemies().size(); ++index) {
        targets_.insert(index, enemies()[index].body.reach().bounds());
    }
    ship_shots_.update([this](const Shot& shot) { return strikes_enemy(shot) || strikes_boss(shot); });
}

bool Campaign::strikes_enemy(const Shot& shot) {
    const Box start = start_of(shot).bounds();
    for (const std::size_t index : targets_.query(united(start, start.moved(shot.velocity)))) {
        Enemy& enemy = squadron_.all()[index];
        const auto impact = impact_on(enemy.body, shot);
        if (!impact || enemy.hit_points <= 0) continue;
        events_.emplace_back(EnemyHit{*impact});
        damage_enemy(enemy, damage_of(shot));
        return true;
    }
    return false;
}

bool Campaign::strikes_boss(const Shot& shot) {
    if (!boss_) return false;
    Boss& boss = *boss_;
    const auto impact = impact_on(boss.body(), shot);
    if (!impact) return false;
    events_.push_back(boss.is_fighting() ? Event{EnemyHit{*impact}} : Event{ShotBlocked{*impact}});
    if (!boss.take(damage_of(shot), events_)) return true;
    clear_shots_within(length(field()));
    if (boss.state() == Boss::State::wrecked) {
        score_ += boss.kind().score;
        ++tally_.kills;
        if (boss.kind().cargo) drop(boss.kind().cargo, boss.body().at);
    }
    return true;
}

void Campaign::damage_enemy(Enemy& enemy, int damage) {
    enemy.hit_points -= damage;
    enemy.age_when_hit = enemy.age;
    if (enemy.hit_points > 0) return;
    score_ += enemy.kind().score;
    ++tally_.kills;
    fire_parting_shot(enemy, battle());
    if (enemy.wave->cargo || !enemy.flies()) drop(enemy.wave->cargo, enemy.body.at);
    events_.emplace_back(EnemyDown{enemy.body.at, enemy.wave->type});
}

void Campaign::land_enemy_shots() {
    enemy_shots_.update([this](Shot& shot) {
        if (ship_.has_active(Item::shield)) {
            const bool is_blocked = passes_within(shot, {ship_.at(), shield_radius});
            if (is_blocked) events_.emplace_back(ShotBlocked{shot.at});
            return is_blocked;
        }
        if (ship_.safety_left() > 0 || !passes_within(shot, {ship_.at(), Ship::graze_radius})) return false;
        if (passes_within(shot, ship_.core())) {
            ship_.hurt(damage_of(shot), events_);
            return true;
        }
        if (!std::exchange(shot.grazed, true)) {
            score_ += graze_score;
            ++tally_.grazes;
            events_.emplace_back(Grazed{shot.at});
        }
        return false;
    });
}

void Campaign::land_collisions() {
    for (Enemy& enemy : squadron_.all()) {
        if (!enemy.flies() || enemy.hit_points <= 0 || !enemy.body.touches(ship_.core())) continue;
        if (ship_.safety_left() > 0) continue;
        ship_.hurt(ramming_damage, events_);
        damage_enemy(enemy, ramming_damage);
    }
    if (!boss_ || !boss_->is_fighting()) return;
    const Boss& boss = *boss_;
    if (boss.kind().flies && boss.body().touches(ship_.core())) ship_.hurt(ramming_damage, events_);
    if (boss.state() != Boss::State::attacking) return;
    for (const Vec2 muzzle : boss.beam_muzzles()) {
        if (overlaps(ship_.core(), boss.beam_from(muzzle))) ship_.hurt(beam_damage, events_);
    }
}

void Campaign::clear_shots_within(float radius) {
    enemy_shots_.update([&](const Shot& shot) {
        const bool is_near = length(shot.at - ship_.at()) < radius;
        if (is_near) events_.emplace_back(ShotCleared{shot.at});
        return is_near;
    });
}

void Campaign::drop(std::optional<Item> item, Vec2 at) {
    pickups_.push_back({item, field_box.grown(-20).nearest(at), {0, -4}});
}

void Campaign::collect_pickups() {
    std::erase_if(pickups_, [this](const Pickup& pickup) {
        if (length(pickup.at - ship_.at()) >= pickup_reach)
            return pickup.at.y > field_box.bottom() + pickup_reach;
        if (pickup.item) {
            ship_.stow(*pickup.item);
        } else {
            score_ += medal_score;
            ++tally_.medals;
        }
        events_.emplace_back(Collected{pickup});
        return true;
    });
}

}  // namespace arcade::thunder
