// What is dropped, and what catching it does.
#include "games/plane/rules/raid/raid.hpp"

namespace arcade::plane::raid {
namespace {

/// Raises `value` by one, unless it is at `most`.
bool topped_up(int& value, int most) {
    if (value == most) return false;
    ++value;
    return true;
}

}  // namespace

void Raid::drop(Prize prize, Vec2 at) {
    const auto weapon = static_cast<Weapon>(drops_.below(weapon_kinds.size()));
    if (air_.pickups.size() < most_pickups)
        air_.pickups.push_back({.prize = prize, .at = at, .first_weapon = weapon});
}

Prize Raid::draw_prize() {
    int roll = drops_.below(100);
    const auto share = std::ranges::find_if(prize_shares, [&](int percent) { return (roll -= percent) < 0; });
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
