// What the enemy does to the ship.
#include <utility>

#include "games/shooter/rules/contact.hpp"
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {
namespace {

bool passes_within(const Shot& shot, float radius, const Ship& ship) {
    return shooter::Passage{{ship.at(), radius}, ship.velocity()}.meets(shot, radius_of(shot));
}

bool is_spent_bomb(const Shot& shot) {
    return shot.kind == ShotKind::bomb && dot(shot.velocity, shot.pull) >= 0;
}

}  // namespace

void Campaign::burst_bombs() {
    // By index and by value, since the shrapnel joins the same pool.
    for (std::size_t index = 0; index < enemy_shots().size(); ++index) {
        const Shot shot = enemy_shots()[index];
        if (is_spent_bomb(shot)) attacks::shrapnel({battle(), shot.at, 0, 1, shot.at.x});
    }
    enemy_shots_.update(is_spent_bomb);
}

void Campaign::hurt_ship(const Blow& blow) {
    const int taken = ship_.hurt(blow, events_);
    statistics_.damage_taken += taken;
    if (taken > 0) report_.is_untouched = false;
}

void Campaign::land_enemy_shots() {
    enemy_shots_.update([this](Shot& shot) {
        if (ship_.has_active(Item::shield)) {
            const bool is_blocked = passes_within(shot, shield_radius, ship_);
            if (is_blocked) events_.emplace_back(ShotBlocked{shot.at});
            return is_blocked;
        }
        if (ship_.safety_left() > 0 || !passes_within(shot, Ship::graze_radius, ship_)) return false;
        if (passes_within(shot, Ship::core_radius, ship_)) {
            hurt_ship({damage_of(shot), shape_of(shot)});
            return true;
        }
        if (!std::exchange(shot.grazed, true)) {
            score_ += graze_score;
            ++report_.grazes;
            ++statistics_.grazes;
            events_.emplace_back(Grazed{shot.at});
        }
        return false;
    });
}

void Campaign::land_collisions() {
    const shooter::Passage core{ship_.core(), ship_.velocity()};
    for (Enemy& enemy : squadron_.all()) {
        if (!enemy.flies() || enemy.hit_points <= 0 || !core.meets(enemy.body(), enemy.velocity)) continue;
        if (ship_.safety_left() > 0) continue;
        hurt_ship({ramming_damage, enemy.body().reach()});
        damage_enemy(enemy, ramming_damage);
    }
    if (!boss_ || !boss_->is_fighting()) return;
    const Boss& boss = *boss_;
    if (boss.kind().flies && core.meets(boss.body(), boss.velocity()))
        hurt_ship({ramming_damage, boss.body().reach()});
    if (boss.state() != BossState::attacking) return;
    for (const Vec2 muzzle : boss.beam_muzzles()) {
        const Beam beam = boss.beam_from(muzzle);
        if (core.meets(beam))
            hurt_ship({.damage = beam_damage, .by = beam.part_near(ship_.at()), .is_beam = true});
    }
}

void Campaign::clear_shots_within(float radius) {
    enemy_shots_.update([&](const Shot& shot) {
        const bool is_near = length(shot.at - ship_.at()) < radius;
        if (is_near) events_.emplace_back(ShotCleared{shot.at});
        return is_near;
    });
}

}  // namespace arcade::thunder
