#include "games/thunder/pilot/pilot.hpp"

#include "games/shooter/pilot/hunting.hpp"

namespace arcade::thunder {
namespace {

constexpr float lag = Pilot::reaction_ticks;
constexpr shooter::Hunter hunter{
    .home = {field_box.width / 2, 670}, .area = field_box.grown(-24), .lag = lag, .shot_speed = 18};

}  // namespace

Pilot::Pilot(const Campaign& rules)
    : rules_(rules),
      dodger_({Ship::bounds, Ship::core_radius, rules.ship().model().speed, Ship::slow_speed, lag}) {}

Input Pilot::decide() {
    const Sight& sight = sight_.look_at(rules_);
    const Vec2 here = rules_.ship().at();
    const shooter::Plan plan = dodger_.choose(here, hunter.goal(here, sight), sight.threats, sight.beams);
    Input input{.held = {Action::fire}, .move = plan.keys};
    if (plan.is_slow) input.held.add(Action::slow);
    use_items(sight, plan.danger, input);
    return input;
}

void Pilot::Sight::take_in(const Campaign& rules) {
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

void Pilot::use_items(const Sight& sight, float danger, Input& input) {
    item_wait_ = std::max(0, item_wait_ - 1);
    if (item_wait_ > 0) return;
    const Ship& ship = sight.ship;
    const auto use_if = [&](Item item, bool is_needed) {
        if (!is_needed || ship.stock(item) == 0 || ship.has_active(item)) return;
        input.pressed.add(row_of(item_specs, item).action);
        item_wait_ = reaction_ticks + 2;  // By then it has seen the result.
    };
    const bool is_busy = sight.targets.size() > 6;
    use_if(Item::heal, ship.kit().wounds >= heal_amount);
    use_if(Item::shield, danger > shooter::Dodger::cost_of_a_hit && ship.safety_left() == 0);
    use_if(Item::wingman, sight.shows_boss || (is_busy && ship.stock(Item::wingman) > 1));
    use_if(Item::power, sight.shows_boss && ship.grade() > 1);
}

}  // namespace arcade::thunder
