#include "games/plane/pilot/arcade/pilot.hpp"

#include "games/shooter/pilot/hunting.hpp"

namespace arcade::plane::arcade_mode {
namespace {

constexpr Vec2 home{field_size.x / 2, 660};
/// Enemies get this far before they are hunted, so that onlookers see the formations.
constexpr float hunting_y = 110;

}  // namespace

Pilot::Pilot(const Arcade& rules, Skill skill)
    : rules_(rules),
      skill_(skill),
      dodger_({.bounds = Player::steering.bounds,
               .core_radius = Player::core_radius,
               .speed = Player::steering.key_speed,
               .lag = static_cast<float>(skill.reaction_ticks)}) {}

Input Pilot::decide() {
    const Sight& sight = sight_.look_at(rules_);
    if (++ticks_ % skill_.thinking_ticks == 0) {
        const Player& player = rules_.sky().player;
        const shooter::Hunter hunter{home, Player::steering.bounds, static_cast<float>(skill_.reaction_ticks),
                                     row_of(weapon_kinds, player.weapon).speed};
        const float error_x = errors_.between(-1, 1);
        const Vec2 error = Vec2{error_x, errors_.between(-1, 1)} * skill_.misjudgement;
        plan_ = dodger_.choose(Player::steering.bounds.nearest(player.at + error),
                               hunter.goal(player.at, sight), sight.threats, sight.beams);
    }
    Input input{.move = plan_.ticks-- > 0 ? plan_.keys : Vec2{}};
    if (!sight.targets.empty()) input.held.add(Action::fire);
    return input;
}

void Pilot::Sight::take_in(const Arcade& rules) {
    const Sky& sky = rules.sky();
    for (const Shot& shot : sky.enemy_shots.all())
        threats.push_back({{shot.at, row_of(shot_specs, shot.kind).radius}, shot.velocity});
    for (const Enemy& enemy : sky.enemies) {
        if (!enemy.is_in_play()) continue;
        threats.push_back({{enemy.at, enemy.kind().size / 2}, enemy.velocity});
        if (enemy.at.y > hunting_y) targets.push_back(threats.back());
    }
    for (const Pickup& pickup : sky.pickups) pickups.push_back({{pickup.at}, pickup.velocity});
    if (!sky.boss || !sky.boss->is_fighting()) return;

    threats.push_back({sky.boss->body().reach(), sky.boss->velocity()});
    targets.push_back(threats.back());
    for (const Vec2 muzzle : sky.boss->beam_muzzles()) beams.push_back(sky.boss->beam_from(muzzle));
}

}  // namespace arcade::plane::arcade_mode
