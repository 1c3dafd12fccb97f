#include "games/thunder/rules/ship.hpp"

#include "arcade/core/countdown.hpp"
#include "games/shooter/rules/steering.hpp"

namespace arcade::thunder {
namespace {

constexpr float shot_speed = 15;

}  // namespace

void Ship::steer(const Input& input) {
    is_slow_ = input.held.has(Action::slow);
    const Vec2 next = shooter::steered(at_, input,
                                       {.key_speed = is_slow_ ? slow_speed : model_->speed,
                                        .pointer_speed = is_slow_ ? slow_speed : 2 * model_->speed,
                                        .bounds = bounds});
    velocity_ = next - at_;
    at_ = next;
    const Vec2 post = is_slow_ ? Vec2{38, -12} : Vec2{56, 16};
    wingmen_[0] = mix(wingmen_[0], at_ + Vec2{-post.x, post.y}, 0.22F);
    wingmen_[1] = mix(wingmen_[1], at_ + post, 0.22F);
}

void Ship::fire(const Input& input, Shots& shots, Events& events) {
    trigger_.tick(input);
    if (!trigger_.is_due()) return;
    trigger_.reload(grades.at(kit_.grade).reload);
    for (const Lane& lane : std::span(model_->lanes).first(static_cast<std::size_t>(lanes() + 1) / 2)) {
        fire_lane(lane, 1, shots);
        if (lane.muzzle.x != 0) fire_lane(lane, -1, shots);
    }
    if (has_active(Item::wingman)) {
        for (const Vec2 wingman : wingmen_) shots.add({ShotKind::spark, wingman, {0, -shot_speed}});
    }
    events.emplace_back(ShipFired{});
}

void Ship::work_item_bar(const Input& input, bool may_spend, Events& events) {
    for (const Action action : input.pressed) {
        if (action == Action::previous_item || action == Action::next_item) {
            chosen_ =
                (chosen_ + (action == Action::next_item ? 1 : item_specs.size() - 1)) % item_specs.size();
            events.emplace_back(ItemChosen{});
        }
        if (action == Action::use_item) use(chosen_item(), may_spend, events);
        for (const ItemSpec& spec : item_specs) {
            if (action == spec.action) use(spec.item, may_spend, events);
        }
    }
}

void Ship::run_down_timers(Events& events) {
    safety_left_ = std::max(0, safety_left_ - 1);
    for (const ItemSpec& spec : item_specs) {
        if (runs_out(row_of(ticks_left_, spec.item))) events.emplace_back(ItemRanOut{spec.item});
    }
}

bool Ship::stow(Item item) {
    if (stock(item) == most_of_an_item) return false;
    ++row_of(kit_.stock, item);
    return true;
}

int Ship::hurt(const Blow& blow, Events& events) {
    if (safety_left_ > 0 || has_active(Item::shield)) return 0;
    const int taken = std::min(blow.damage, health());
    kit_.wounds += taken;
    safety_left_ = safety_ticks;
    events.push_back(health() > 0 ? Event{ShipHurt{}} : Event{ShipLost{blow}});
    return taken;
}

void Ship::upgrade_for(Score score, Events& events) {
    if (kit_.grade + 1 == grades.size() || score < grades.at(kit_.grade + 1).score) return;
    ++kit_.grade;
    events.emplace_back(ShipUpgraded{});
}

void Ship::fire_lane(const Lane& lane, float side, Shots& shots) const {
    Shot shot{.kind = lane.kind,
              .at = at_ + Vec2{lane.muzzle.x * side, lane.muzzle.y},
              .velocity = {lane.velocity.x * side * (is_slow_ ? 0.2F : 1), lane.velocity.y}};
    if (has_active(Item::power) && lane.kind != ShotKind::rail) shot.kind = ShotKind::lance;
    // A lance cannot steer, so one from a seeker's rack is sent ahead.
    if (shot.kind == ShotKind::lance && lane.kind == ShotKind::seeker)
        shot.velocity = {shot.velocity.x / 4, -shot_speed};
    shots.add(shot);
}

void Ship::use(Item item, bool may_spend, Events& events) {
    if (!may_spend || stock(item) == 0 || has_active(item) || (item == Item::heal && kit_.wounds == 0)) {
        events.emplace_back(ItemRefused{});
        return;
    }
    --row_of(kit_.stock, item);
    row_of(ticks_left_, item) = row_of(item_specs, item).duration;
    if (item == Item::heal) kit_.wounds = std::max(0, kit_.wounds - heal_amount);
    if (item == Item::wingman) wingmen_ = {at_, at_};
    events.emplace_back(ItemUsed{item});
}

}  // namespace arcade::thunder
