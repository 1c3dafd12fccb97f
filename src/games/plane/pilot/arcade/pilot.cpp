#include "games/plane/pilot/arcade/pilot.hpp"

#include <limits>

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
               .lag = static_cast<float>(skill.reaction_ticks)}),
      memory_(static_cast<std::size_t>(skill.reaction_ticks) + 1) {}

Input Pilot::decide() {
    take_in(memory_.at(ticks_ % memory_.size()));
    const Sight& sight = memory_.at(++ticks_ % memory_.size());
    if (ticks_ % static_cast<std::size_t>(skill_.thinking_ticks) == 0) {
        const Vec2 error = Vec2{errors_.between(-1, 1), errors_.between(-1, 1)} * skill_.misjudgement;
        const Vec2 here = Player::steering.bounds.nearest(rules_.sky().player.at + error);
        plan_ = dodger_.choose(here, goal(sight), sight.threats, sight.beams);
    }
    Input input{.move = plan_.ticks-- > 0 ? plan_.keys : Vec2{}};
    if (!sight.targets.empty()) input.held.add(Action::fire);
    return input;
}

void Pilot::take_in(Sight& sight) const {
    for (auto* list : {&sight.threats, &sight.targets, &sight.prizes}) list->clear();
    sight.beams.clear();
    for (const Shot& shot : rules_.sky().enemy_shots.all())
        sight.threats.push_back({{shot.at, row_of(shot_specs, shot.kind).radius}, shot.velocity});
    for (const Enemy& enemy : rules_.sky().enemies) {
        if (!enemy.is_in_play()) continue;
        sight.threats.push_back({{enemy.at, enemy.kind().size / 2}, enemy.velocity});
        if (enemy.at.y > hunting_y) sight.targets.push_back(sight.threats.back());
    }
    for (const Pickup& pickup : rules_.sky().pickups) sight.prizes.push_back({{pickup.at}, pickup.velocity});
    if (!rules_.sky().boss || !rules_.sky().boss->is_fighting()) return;
    const Boss& boss = *rules_.sky().boss;
    sight.threats.push_back({{boss.body().at, boss.body().reach().radius}, boss.velocity()});
    sight.targets.push_back(sight.threats.back());
    for (const Vec2 muzzle : boss.beam_muzzles()) sight.beams.push_back(boss.beam_from(muzzle));
}

/// The nearest prize, or else a place below the enemy that is easiest to hit.
Vec2 Pilot::goal(const Sight& sight) const {
    const auto lag = static_cast<float>(skill_.reaction_ticks);
    const Vec2 here = rules_.sky().player.at;
    const float shot_speed = row_of(weapon_kinds, rules_.sky().player.weapon).speed;
    Vec2 best = home;
    float least_cost = std::numeric_limits<float>::max();
    const auto consider = [&](Vec2 place, float cost) {
        if (cost >= least_cost || !Player::steering.bounds.contains(place)) return;
        least_cost = cost;
        best = place;
    };
    for (const shooter::Blip& target : sight.targets) {
        const float range = here.y - target.after(lag).y;
        const float x = target.after(lag + (shot_speed > 0 ? range / shot_speed : 0)).x;
        if (range > 100) consider({x, home.y}, std::abs(x - here.x) + range / 4 - target.circle.radius);
    }
    for (const shooter::Blip& prize : sight.prizes) {
        if (prize.after(lag).y > 460) consider(prize.after(lag), length(prize.after(lag) - here) - 300);
    }
    return best;
}

}  // namespace arcade::plane::arcade_mode
