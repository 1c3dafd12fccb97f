#include "games/thunder/pilot/sight.hpp"

namespace arcade::thunder {

void Sight::take_in(const Campaign& rules) {
    const auto note = [](std::vector<shooter::Blip>& list, Circle circle, Vec2 velocity) {
        if (field_box.contains(circle.centre)) list.push_back({circle, velocity});
    };

    ship = rules.ship();
    for (const Shot& shot : rules.enemy_shots()) note(threats, {shot.at, radius_of(shot)}, shot.velocity);
    for (const Enemy& enemy : rules.enemies()) {
        note(targets, enemy.body().reach(), enemy.velocity);
        if (enemy.flies()) note(threats, enemy.body().reach(), enemy.velocity);
    }
    for (const Pickup& pickup : rules.pickups()) note(pickups, {pickup.at}, pickup.velocity);

    const std::optional<Boss>& boss = rules.boss();
    shows_boss = boss && boss->is_fighting();
    if (!boss) return;
    note(targets, boss->body().reach(), boss->velocity());
    for (const Vec2 muzzle : boss->beam_muzzles()) beams.push_back(boss->beam_from(muzzle));
}

}  // namespace arcade::thunder
