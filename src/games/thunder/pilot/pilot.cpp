#include "games/thunder/pilot/pilot.hpp"

#include <limits>

#include "arcade/core/collision.hpp"

namespace arcade::thunder {
namespace {

constexpr float lag = Pilot::reaction_ticks;
constexpr float horizon = 32;
constexpr float comfortable_gap = 16;
constexpr float cost_of_a_hit = 1000;
constexpr Vec2 home{field_box.width / 2, 670};

constexpr auto key_choices =
    std::to_array<Vec2>({{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}});

/// When, within `ticks`, something at `offset` that moves by `velocity` is nearest.
float time_nearest(Vec2 offset, Vec2 velocity, float ticks) {
    const float pace = dot(velocity, velocity);
    return pace > 0 ? std::clamp(-dot(offset, velocity) / pace, 0.F, ticks) : 0;
}

/// The danger of `threat` to a ship that flies straight from `from` at tick `start` to `to` at tick `end`.
float danger_on_leg(const Blip& threat, Vec2 from, Vec2 to, float start, float end) {
    const Vec2 closing = threat.velocity - (to - from) / (end - start);
    const Vec2 offset = threat.after(start) - from + closing;
    const float time = time_nearest(offset, closing, end - start - 1);
    const float gap = length(offset + closing * time) - threat.circle.radius - Ship::core_radius;
    if (gap >= comfortable_gap) return 0;
    const float squeeze = 1 - std::max(gap, 0.F) / comfortable_gap;
    const float urgency = 1 - (start + time) / (horizon + 8);
    return urgency * cost_of_a_hit * ((gap < 1 ? 1.F : 0.F) + 0.3F * squeeze * squeeze);
}

}  // namespace

Input Pilot::decide() {
    memory_.at(ticks_ % memory_.size()).take_in(rules_);
    const Sight& sight = memory_.at(++ticks_ % memory_.size());
    nearby_.clear();
    for (const Blip& threat : sight.threats) {
        const Vec2 offset = threat.after(lag) - rules_.ship().at();
        const Vec2 nearest = offset + threat.velocity * time_nearest(offset, threat.velocity, horizon);
        if (length(nearest) < 130 + threat.circle.radius)
            nearby_.push_back({{threat.after(lag), threat.circle.radius}, threat.velocity});
    }

    const Vec2 wanted = goal(sight);
    Plan best;
    float least = std::numeric_limits<float>::max();
    const auto consider = [&](const Plan& plan) {
        const Vec2 miss = place_after(plan, 6) - wanted;
        const float restlessness = plan.keys == last_keys_ ? 0 : 4;
        const float cost = danger_of(plan) + danger_of_beams(plan, sight) + std::abs(miss.x) +
                           std::abs(miss.y) / 2 + restlessness;
        if (cost >= least) return;
        least = cost;
        best = plan;
    };
    consider({.ticks = 1});
    for (const Vec2 keys : key_choices) {
        for (const Plan& plan : {Plan{keys, true, 4}, Plan{keys, false, 6}, Plan{keys, false, 20}})
            consider(plan);
    }

    last_keys_ = best.keys;
    Input input{.held = {Action::fire}, .move = best.keys};
    if (best.is_slow) input.held.add(Action::slow);
    use_items(sight, danger_of(best), input);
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

Vec2 Pilot::place_after(const Plan& plan, float ticks) const {
    const float distance = (plan.is_slow ? Ship::slow_speed : Ship::speed) * std::min(ticks, plan.ticks);
    return Ship::bounds.nearest(rules_.ship().at() + normalized(plan.keys) * distance);
}

float Pilot::danger_of(const Plan& plan) const {
    const Vec2 here = rules_.ship().at();
    const Vec2 there = place_after(plan, horizon);
    float danger = 0;
    for (const Blip& threat : nearby_) {
        danger += std::max(danger_on_leg(threat, here, there, 0, plan.ticks),
                           danger_on_leg(threat, there, there, plan.ticks, horizon));
    }
    return danger;
}

float Pilot::danger_of_beams(const Plan& plan, const Sight& sight) const {
    const Vec2 here = rules_.ship().at();
    const Vec2 there = place_after(plan, horizon);
    float danger = 0;
    for (const Box& beam : sight.beams) {
        const Box lane = beam.grown(Ship::core_radius + 5);
        if (lane.contains(there)) danger += 2 * cost_of_a_hit;
        if (sweep(Circle{here, 1}, there - here, lane)) danger += 2 * cost_of_a_hit;
    }
    return danger;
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
    use_if(Item::heal, ship.health() <= Ship::full_health - heal_amount);
    use_if(Item::shield, danger > cost_of_a_hit && ship.safety_left() == 0);
    use_if(Item::wingman, sight.shows_boss || (is_busy && ship.stock(Item::wingman) > 1));
    use_if(Item::power, sight.shows_boss && ship.grade() > 1);
}

}  // namespace arcade::thunder
