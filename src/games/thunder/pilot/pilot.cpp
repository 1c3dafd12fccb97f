#include "games/thunder/pilot/pilot.hpp"

#include <limits>

namespace arcade::thunder {
namespace {

constexpr float lag = Pilot::reaction_ticks;
constexpr Vec2 home{field_box.width / 2, 670};

}  // namespace

Pilot::Pilot(const Campaign& rules)
    : rules_(rules),
      dodger_({Ship::bounds, Ship::core_radius, rules.ship().model().speed, Ship::slow_speed, lag}) {}

Input Pilot::decide() {
    memory_.at(ticks_ % memory_.size()).take_in(rules_);
    const Sight& sight = memory_.at(++ticks_ % memory_.size());
    const shooter::Plan plan = dodger_.choose(rules_.ship().at(), goal(sight), sight.threats, sight.beams);
    Input input{.held = {Action::fire}, .move = plan.keys};
    if (plan.is_slow) input.held.add(Action::slow);
    use_items(sight, plan.danger, input);
    return input;
}

Vec2 Pilot::goal(const Sight& sight) const {
    const Vec2 here = rules_.ship().at();
    Vec2 best = home;
    float least = std::numeric_limits<float>::max();
    const auto consider = [&](Vec2 place, float appeal) {
        const float cost = length(place - here) - appeal;
        if (cost >= least || !field_box.grown(-24).contains(place)) return;
        least = cost;
        best = place;
    };
    for (const Blip& target : sight.targets) {
        const float range = here.y - target.after(lag).y;
        if (range > 90)
            consider({target.after(lag + range / 18).x, home.y}, 2 * target.circle.radius - range / 4);
    }
    for (const Blip& pickup : sight.pickups) {
        if (pickup.after(lag).y > 480) consider(pickup.after(lag), 300);
    }
    return best;
}

void Pilot::use_items(const Sight& sight, float danger, Input& input) {
    if (ticks_ < next_item_tick_) return;
    const Ship& ship = sight.ship;
    const auto use_if = [&](Item item, bool is_needed) {
        if (!is_needed || ship.stock(item) == 0 || ship.has_active(item)) return;
        input.pressed.add(row_of(item_specs, item).action);
        next_item_tick_ = ticks_ + memory_.size() + 1;  // By then it has seen the result.
    };
    const bool is_busy = sight.targets.size() > 6;
    use_if(Item::heal, ship.kit().wounds >= heal_amount);
    use_if(Item::shield, danger > shooter::Dodger::cost_of_a_hit && ship.safety_left() == 0);
    use_if(Item::wingman, sight.shows_boss || (is_busy && ship.stock(Item::wingman) > 1));
    use_if(Item::power, sight.shows_boss && ship.grade() > 1);
}

}  // namespace arcade::thunder
