// What is dropped, and what catching it does.
#include "games/plane/rules/arcade/arcade.hpp"

namespace arcade::plane::arcade_mode {
namespace {

/// Raises `value` by one, unless it is at `most`.
bool topped_up(int& value, int most) {
    if (value == most) return false;
    ++value;
    return true;
}

}  // namespace

void Arcade::drop(Prize prize, Vec2 at) {
    const auto weapon = static_cast<Weapon>(drops_.below(weapon_kinds.size()));
    if (sky_.pickups.size() < most_pickups)
        sky_.pickups.push_back({.prize = prize, .at = at, .first_weapon = weapon});
}

Prize Arcade::draw_prize() {
    int roll = drops_.below(100);
    const auto share = std::ranges::find_if(prize_shares, [&](int percent) { return (roll -= percent) < 0; });
    return static_cast<Prize>(share - prize_shares.begin());
}

void Arcade::fly_pickups() {
    bool has_bomb = false;
    for (Pickup& pickup : sky_.pickups) pickup.drift();
    std::erase_if(sky_.pickups, [&](const Pickup& pickup) {
        if (length(pickup.at - sky_.player.at) >= Player::reach)
            return pickup.at.y > field_size.y + Player::reach;
        has_bomb = has_bomb || pickup.prize == Prize::bomb;
        events_.emplace_back(Collected{pickup, grant(pickup) ? 0 : award(prize_score)});
        return true;
    });
    // Only now, since its victims drop pickups.
    if (has_bomb) detonate();
}

/// Returns whether the pickup was of any use.
bool Arcade::grant(const Pickup& pickup) {
    Player& player = sky_.player;
    switch (pickup.prize) {
        case Prize::crate:
            if (player.weapon == pickup.weapon()) return topped_up(player.grade, top_grade);
            player.weapon = pickup.weapon();
            return true;
        case Prize::power: return topped_up(player.grade, top_grade);
        case Prize::heart: return topped_up(player.hearts, most_hearts);
        case Prize::shield: player.shield_left = gift_ticks; return true;
        case Prize::bomb: return true;
        case Prize::medal: break;
    }
    return false;
}

void Arcade::detonate() {
    cancel_enemy_shots();
    if (sky_.boss && sky_.boss->is_fighting()) wound_boss(bomb_damage, sky_.boss->body().at);
    for (Enemy& enemy : sky_.enemies) {
        if (enemy.is_in_play()) wound(enemy, bomb_damage, enemy.at);
    }
}

}  // namespace arcade::plane::arcade_mode
