// What the enemy does to the player.
#include "games/plane/rules/raid/raid.hpp"
#include "games/shooter/rules/contact.hpp"

namespace arcade::plane::raid {
namespace {

constexpr int ramming_damage = 9;

}  // namespace

/// `step` is the player's own in this tick, so that no dash passes through anything.
void Raid::take_fire(Vec2 step) {
    if (air_.ace.safety_left > 0) return;
    const shooter::Passage core{air_.ace.core(), step};
    bool is_hit =
        air_.boss && air_.boss->is_fighting() && core.meets(air_.boss->body(), air_.boss->velocity());
    air_.enemy_shots.update([&](const Shot& shot) {
        const bool hits = core.meets(shot, row_of(shot_specs, shot.kind).radius);
        is_hit = is_hit || hits;
        return hits;
    });
    for (Raider& raider : air_.raiders) {
        if (!raider.is_in_play() || !core.meets(raider.body, raider.velocity)) continue;
        is_hit = true;
        raider.hit_points -= ramming_damage;
        if (raider.hit_points > 0) continue;
        spoil_wave(raider.wave);
        events_.emplace_back(ShotDown{raider.formation->type, raider.body.at, 0});
        if (raider.cargo) drop(*raider.cargo, raider.body.at);
    }
    if (is_hit) hurt();
}

void Raid::hurt() {
    Ace& ace = air_.ace;
    if (ace.shield_left > 0) {
        events_.emplace_back(Deflected{});
        return;
    }
    --ace.hearts;
    ace.safety_left = Ace::safety_ticks;
    is_level_flawless_ = false;
    events_.emplace_back(Hurt{});
    break_chain();
    if (ace.hearts == 0 || ace.grade == 1) return;
    // The lost grade flies off ahead, and can be won back.
    --ace.grade;
    drop(Prize::power, field_box.nearest(ace.at - Vec2{0, 150}));
}

void Raid::spoil_wave(int wave) {
    for (Raider& raider : air_.raiders) {
        if (raider.wave == wave) raider.is_wave_whole = false;
    }
}

void Raid::cancel_enemy_shots() {
    for (const Shot& shot : air_.enemy_shots.all()) events_.emplace_back(ShotCancelled{shot.at});
    air_.enemy_shots.clear();
}

}  // namespace arcade::plane::raid
