#include "games/plane/pilot/raid_pilot.hpp"

#include <limits>

namespace arcade::plane::raid {
namespace {

constexpr Vec2 home{field_size.x / 2, 660};
/// Raiders get this far before they are hunted, so that onlookers see the formations.
constexpr float hunting_y = 110;

}  // namespace

Pilot::Pilot(const Raid& rules, Skill skill)
    : air_(rules.air()),
      skill_(skill),
      dodger_({.bounds = Ace::steering.bounds,
               .core_radius = Ace::core_radius,
               .speed = Ace::steering.key_speed,
               .lag = static_cast<float>(skill.reaction_ticks)}),
      memory_(static_cast<std::size_t>(skill.reaction_ticks) + 1) {}

Input Pilot::decide() {
    take_in(memory_.at(ticks_ % memory_.size()));
    const Sight& sight = memory_.at(++ticks_ % memory_.size());
    if (ticks_ % static_cast<std::size_t>(skill_.thinking_ticks) == 0) {
        const Vec2 error = Vec2{errors_.between(-1, 1), errors_.between(-1, 1)} * skill_.misjudgement;
        const Vec2 here = Ace::steering.bounds.nearest(air_.ace.at + error);
        plan_ = dodger_.choose(here, goal(sight), sight.threats, sight.lanes);
    }
    Input input{.move = plan_.ticks-- > 0 ? plan_.keys : Vec2{}};
    if (!sight.targets.empty()) input.held.add(Action::fire);
    return input;
}

void Pilot::take_in(Sight& sight) const {
    for (auto* list : {&sight.threats, &sight.targets, &sight.prizes}) list->clear();
    sight.lanes.clear();
    for (const Shot& shot : air_.enemy_shots.all())
        sight.threats.push_back({{shot.at, row_of(shot_specs, shot.kind).radius}, shot.velocity});
    for (const Raider& raider : air_.raiders) {
        if (!raider.is_in_play()) continue;
        sight.threats.push_back({{raider.body.at, raider.kind().size / 2}, raider.velocity});
        if (raider.body.at.y > hunting_y) sight.targets.push_back(sight.threats.back());
    }
    for (const Pickup& pickup : air_.pickups) sight.prizes.push_back({{pickup.at}, pickup.velocity});
    if (!air_.boss || !air_.boss->is_fighting()) return;
    const Boss& boss = *air_.boss;
    sight.threats.push_back({{boss.body().at, boss.kind().size.x / 2}, boss.velocity()});
    sight.targets.push_back(sight.threats.back());
    for (const Vec2 muzzle : boss.strafing_muzzles()) sight.lanes.push_back(boss.lane_below(muzzle));
}

/// The nearest prize, or else a place below the enemy that is easiest to hit.
Vec2 Pilot::goal(const Sight& sight) const {
    const auto lag = static_cast<float>(skill_.reaction_ticks);
    const Vec2 here = air_.ace.at;
    const float shot_speed = row_of(weapon_kinds, air_.ace.weapon).speed;
    Vec2 best = home;
    float least_cost = std::numeric_limits<float>::max();
    const auto consider = [&](Vec2 place, float cost) {
        if (cost >= least_cost || !Ace::steering.bounds.contains(place)) return;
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

}  // namespace arcade::plane::raid
