// What befalls the player: shots, crashes and prizes.
#include "arcade/core/collision.hpp"
#include "games/plane/rules/raid/raid.hpp"

namespace arcade::plane::raid {
namespace {

constexpr int ramming_damage = 9;

/// Raises `value` by one, unless it is at `most`.
bool topped_up(int& value, int most) {
    if (value == most) return false;
    ++value;
    return true;
}

}  // namespace

/// `step` is the player's own in this tick, so that no dash passes through anything.
void Raid::take_fire(Vec2 step) {
    if (air_.ace.safety_left > 0) return;
    const Circle core = air_.ace.core();
    bool is_hit = air_.boss && air_.boss->is_fighting() && air_.boss->body().touches(core);
    air_.enemy_shots.update([&](const Shot& shot) {
        const Vec2 closing = shot.velocity - step;
        const bool hits =
            sweep(Circle{shot.at - closing, row_of(shot_specs, shot.kind).radius}, closing, core).has_value();
        is_hit = is_hit || hits;
        return hits;
    });
    for (Raider& raider : air_.raiders) {
        const Vec2 closing = step - raider.velocity;
        if (!raider.is_in_play() || !raider.body.first_contact(core.moved(-closing), closing)) continue;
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

void Raid::drop(Prize prize, Vec2 at) {
    const auto weapon = static_cast<Weapon>(drops_.below(weapon_kinds.size()));
    if (air_.pickups.size() < most_pickups)
        air_.pickups.push_back({.prize = prize, .at = at, .first_weapon = weapon});
}

Prize Raid::draw_prize() {
    int roll = drops_.below(100);
    const auto* share =
        std::ranges::find_if(prize_shares, [&](int percent) { return (roll -= percent) < 0; });
    return static_cast<Prize>(share - prize_shares.begin());
}

void Raid::fly_pickups() {
    bool has_bomb = false;
    for (Pickup& pickup : air_.pickups) pickup.drift();
    std::erase_if(air_.pickups, [&](const Pickup& pickup) {
        if (length(pickup.at - air_.ace.at) >= Ace::reach) return pickup.at.y > field_size.y + Ace::reach;
        has_bomb = has_bomb || pickup.prize == Prize::bomb;
        events_.emplace_back(Collected{pickup, grant(pickup) ? 0 : award(prize_score)});
        return true;
    });
    // Only now, since its victims drop pickups.
    if (has_bomb) detonate();
}

/// Returns whether the pickup was of any use.
bool Raid::grant(const Pickup& pickup) {
    Ace& ace = air_.ace;
    switch (pickup.prize) {
        case Prize::crate:
            if (ace.weapon == pickup.weapon()) return topped_up(ace.grade, top_grade);
            ace.weapon = pickup.weapon();
            return true;
        case Prize::power: return topped_up(ace.grade, top_grade);
        case Prize::heart: return topped_up(ace.hearts, most_hearts);
        case Prize::shield: ace.shield_left = gift_ticks; return true;
        case Prize::bomb: return true;
        case Prize::medal: break;
    }
    return false;
}

void Raid::detonate() {
    cancel_enemy_shots();
    if (air_.boss && air_.boss->is_fighting()) wound_boss(bomb_damage, air_.boss->body().at);
    for (Raider& raider : air_.raiders) {
        if (raider.is_in_play()) wound(raider, bomb_damage, raider.body.at);
    }
}

}  // namespace arcade::plane::raid
