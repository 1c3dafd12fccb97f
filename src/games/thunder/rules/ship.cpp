#include "games/thunder/rules/ship.hpp"

#include "games/shooter/rules/steering.hpp"

namespace arcade::thunder {
namespace {

constexpr float shot_speed = 15;

struct Lane {
    Vec2 muzzle;
    float slant;  // Sideways speed, which flying slowly narrows.
    ShotKind kind;
};

constexpr auto gun_lanes = std::to_array<Lane>({
    {{0, -24}, 0, ShotKind::bolt},
    {{-13, -12}, -0.5F, ShotKind::spark},
    {{13, -12}, 0.5F, ShotKind::spark},
    {{-23, -2}, -2, ShotKind::spark},
    {{23, -2}, 2, ShotKind::spark},
});

}  // namespace

void Ship::steer(const Input& input) {
    is_slow_ = input.held.has(Action::slow);
    const Vec2 next = shooter::steered(at_, input,
                                       {.key_speed = is_slow_ ? slow_speed : speed,
                                        .pointer_speed = is_slow_ ? slow_speed : 2 * speed,
                                        .bounds = bounds});
    velocity_ = next - at_;
    at_ = next;
    const Vec2 post = is_slow_ ? Vec2{38, -12} : Vec2{56, 16};
    wingmen_[0] = mix(wingmen_[0], at_ + Vec2{-post.x, post.y}, 0.22F);
    wingmen_[1] = mix(wingmen_[1], at_ + post, 0.22F);
}

void Ship::fire(const Input& input, Shots& shots, Events& events) {
    if (reload_left_ > 0 || !input.held.has(Action::fire)) return;
    reload_left_ = grades.at(grade_).reload;
    for (const Lane& lane : std::span(gun_lanes).first(static_cast<std::size_t>(lanes()))) {
        shots.add({.kind = has_active(Item::power) ? ShotKind::lance : lane.kind,
                   .at = at_ + lane.muzzle,
                   .velocity = {lane.slant * (is_slow_ ? 0.2F : 1), -shot_speed}});
    }
    if (has_active(Item::wingman)) {
        for (const Vec2 wingman : wingmen_) shots.add({ShotKind::spark, wingman, {0, -shot_speed}});
    }
    events.emplace_back(ShipFired{});
}

void Ship::work_item_bar(const Input& input, Events& events) {
    for (const Action action : input.pressed) {
        if (action == Action::previous_item || action == Action::next_item) {
            chosen_ =
                (chosen_ + (action == Action::next_item ? 1 : item_specs.size() - 1)) % item_specs.size();
            events.emplace_back(ItemChosen{});
        }
        if (action == Action::use_item) use(chosen_item(), events);
        for (const ItemSpec& spec : item_specs) {
            if (action == spec.action) use(spec.item, events);
        }
    }
}

void Ship::run_down_timers(Events& events) {
    reload_left_ = std::max(0, reload_left_ - 1);
    safety_left_ = std::max(0, safety_left_ - 1);
    for (const ItemSpec& spec : item_specs) {
        int& left = row_of(ticks_left_, spec.item);
        if (left > 0 && --left == 0) events.emplace_back(ItemRanOut{spec.item});
    }
}

void Ship::stow(Item item) {
    row_of(stock_, item) = std::min(stock(item) + 1, most_of_an_item);
}

void Ship::hurt(int damage, Events& events) {
    if (safety_left_ > 0 || has_active(Item::shield)) return;
    const int taken = std::min(damage, health_);
    health_ -= taken;
    damage_taken_ += taken;
    safety_left_ = safety_ticks;
    events.push_back(health_ > 0 ? Event{ShipHurt{}} : Event{ShipLost{}});
}

void Ship::upgrade_for(Score score, Events& events) {
    if (grade_ + 1 == grades.size() || score < grades.at(grade_ + 1).score) return;
    ++grade_;
    events.emplace_back(ShipUpgraded{});
}

void Ship::use(Item item, Events& events) {
    if (stock(item) == 0 || has_active(item) || (item == Item::heal && health_ == full_health)) {
        events.emplace_back(ItemRefused{});
        return;
    }
    --row_of(stock_, item);
    row_of(ticks_left_, item) = row_of(item_specs, item).duration;
    if (item == Item::heal) health_ = std::min(full_health, health_ + heal_amount);
    if (item == Item::wingman) wingmen_ = {at_, at_};
    events.emplace_back(ItemUsed{item});
}

}  // namespace arcade::thunder
