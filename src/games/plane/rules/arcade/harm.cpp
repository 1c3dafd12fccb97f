// What the enemy does to the player.
#include "games/plane/rules/arcade/arcade.hpp"
#include "games/shooter/rules/contact.hpp"

namespace arcade::plane::arcade_mode {
namespace {

constexpr int ramming_damage = 9;

}  // namespace

/// `step` is the player's own in this tick, so that no dash passes through anything.
void Arcade::take_fire(Vec2 step) {
    if (sky_.player.safety_left > 0) return;
    const shooter::Passage core{sky_.player.core(), step};
    std::optional<Circle> hit_by;
    if (sky_.boss && sky_.boss->is_fighting() && core.meets(sky_.boss->body(), sky_.boss->velocity()))
        hit_by = sky_.boss->body().reach();
    sky_.enemy_shots.update([&](const Shot& shot) {
        const bool hits = core.meets(shot, shape_of(shot).radius);
        if (hits) hit_by = shape_of(shot);
        return hits;
    });
    for (Enemy& enemy : sky_.enemies) {
        if (!enemy.is_in_play() || !core.meets(enemy.body(), enemy.velocity)) continue;
        hit_by = enemy.body().reach();
        enemy.hit_points -= ramming_damage;
        if (enemy.hit_points > 0) continue;
        spoil_wave(enemy.wave);
        events_.emplace_back(ShotDown{enemy.formation->type, enemy.at, 0});
        if (enemy.cargo) drop(*enemy.cargo, enemy.at);
    }
    if (hit_by) hurt(*hit_by);
}

void Arcade::hurt(Circle by) {
    Player& player = sky_.player;
    if (player.shield_left > 0) {
        events_.emplace_back(Deflected{});
        return;
    }
    --player.hearts;
    player.safety_left = Player::safety_ticks;
    is_level_flawless_ = false;
    events_.emplace_back(Hurt{by});
    break_chain();
    if (player.hearts == 0 || player.grade == 1) return;
    // The lost grade flies off ahead, and can be won back.
    --player.grade;
    drop(Prize::power, field_box.nearest(player.at - Vec2{0, 150}));
}

void Arcade::spoil_wave(int wave) {
    for (Enemy& enemy : sky_.enemies) {
        if (enemy.wave == wave) enemy.is_wave_whole = false;
    }
}

void Arcade::cancel_enemy_shots() {
    for (const Shot& shot : sky_.enemy_shots.all()) events_.emplace_back(ShotCancelled{shot.at});
    sky_.enemy_shots.clear();
}

}  // namespace arcade::plane::arcade_mode
