#include <utility>

#include "arcade/core/collision.hpp"
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {
namespace {

constexpr float pickup_reach = 34;
constexpr float seeker_speed = 12;
constexpr float seeker_agility = 0.1F;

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

bool is_spent_bomb(const Shot& shot) {
    return shot.kind == ShotKind::bomb && dot(shot.velocity, shot.pull) >= 0;
}

int damage_of(const Shot& shot) {
    return row_of(shot_specs, shot.kind).damage;
}

}  // namespace

void Campaign::guide_seekers() {
    ship_shots_.update([this](Shot& shot) {
        if (shot.kind != ShotKind::seeker) return false;
        Vec2 nearest{0, -field_box.height};
        const auto consider = [&](Vec2 target) {
            const Vec2 offset = target - shot.at;
            if (offset.y < 0 && field_box.contains(target) && length(offset) < length(nearest))
                nearest = offset;
        };
        for (const Enemy& enemy : enemies()) consider(enemy.body.at);
        if (boss_ && boss_->is_fighting()) consider(boss_->body().at);
        shot.velocity = mix(shot.velocity, normalized(nearest) * seeker_speed, seeker_agility);
        return false;
    });
}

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
        if (enemy.hit_points > 0 || !row_of(shot_specs, shot.kind).pierces) return true;
    }
    return false;
}

bool Campaign::strikes_boss(const Shot& shot) {
    if (!boss_) return false;
    Boss& boss = *boss_;
    const auto impact = impact_on(boss.body(), shot);
    if (!impact) return false;
    events_.push_back(boss.is_fighting() ? Event{EnemyHit{*impact}} : Event{ShotBlocked{*impact}});
    if (!boss.suffer(shot.kind == ShotKind::lance ? lance_damage_to_boss : damage_of(shot), events_))
        return true;
    clear_shots_within(length(field()));
    if (boss.state() == Boss::State::wrecked) {
        count_kill(boss.kind().score);
        ++record_.bosses;
        if (boss.kind().cargo) drop(boss.kind().cargo, boss.body().at);
    }
    return true;
}

void Campaign::damage_enemy(Enemy& enemy, int damage) {
    enemy.hit_points -= damage;
    enemy.age_when_hit = enemy.age;
    if (enemy.hit_points > 0) return;
    count_kill(enemy.kind().score);
    fire_parting_shot(enemy, battle());
    if (enemy.wave->cargo || !enemy.flies()) drop(enemy.wave->cargo, enemy.body.at);
    events_.emplace_back(EnemyDown{enemy.body.at, enemy.wave->type});
}

void Campaign::count_kill(Score score) {
    score_ += score;
    ++tally_.kills;
    ++record_.kills;
}

void Campaign::burst_bombs() {
    // The pool never moves its shots as it grows, so the shrapnel can join it during this loop.
    for (const Shot& shot : enemy_shots_.all()) {
        if (is_spent_bomb(shot)) attacks::shrapnel({battle(), shot.at, 0, 1, shot.at.x});
    }
    enemy_shots_.update(is_spent_bomb);
}

void Campaign::hurt_ship(int damage) {
    const int taken = ship_.hurt(damage, events_);
    record_.damage_taken += taken;
    if (taken > 0) tally_.is_untouched = false;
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
            hurt_ship(damage_of(shot));
            return true;
        }
        if (!std::exchange(shot.grazed, true)) {
            score_ += graze_score;
            ++tally_.grazes;
            ++record_.grazes;
            events_.emplace_back(Grazed{shot.at});
        }
        return false;
    });
}

void Campaign::land_collisions() {
    for (Enemy& enemy : squadron_.all()) {
        if (!enemy.flies() || enemy.hit_points <= 0 || !enemy.body.touches(ship_.core())) continue;
        if (ship_.safety_left() > 0) continue;
        hurt_ship(ramming_damage);
        damage_enemy(enemy, ramming_damage);
    }
    if (!boss_ || !boss_->is_fighting()) return;
    const Boss& boss = *boss_;
    if (boss.kind().flies && boss.body().touches(ship_.core())) hurt_ship(ramming_damage);
    if (boss.state() != Boss::State::attacking) return;
    for (const Vec2 muzzle : boss.beam_muzzles()) {
        if (boss.beam_from(muzzle).gap_to(ship_.at()) < Ship::core_radius) hurt_ship(beam_damage);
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
        // An item for which there is no room counts as a medal.
        const bool is_stowed = pickup.item && ship_.stow(*pickup.item);
        if (!is_stowed) {
            score_ += medal_score;
            ++tally_.medals;
        }
        events_.emplace_back(Collected{pickup.at, is_stowed ? pickup.item : std::nullopt});
        return true;
    });
}

}  // namespace arcade::thunder
