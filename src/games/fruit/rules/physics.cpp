#include "games/fruit/rules/physics.hpp"

namespace arcade::fruit {
namespace {

constexpr float rolling_drag = 0.02F;  // Without it a lone fruit would roll for ever.

// An overlap is undone a share at a time and gives no speed, so a swelling fruit lifts others gently.
constexpr float share_undone = 0.2F;
constexpr float most_undone = 9.6F;

// A fruit is calm within all of these.
constexpr float resting_overlap = 0.68F;
constexpr float resting_speed = 0.008F;
constexpr float resting_spin = 0.0006F;

/// Fruit that touch, however indirectly, sleep and wake together.
void share_calm(std::span<Fruit> fruits, std::span<const Contact> contacts) {
    for (bool has_spread = true; std::exchange(has_spread, false);) {
        for (const Contact& contact : contacts) {
            if (contact.is_with_wall()) continue;
            float& first = fruits[contact.first].ticks_calm;
            float& second = fruits[contact.second].ticks_calm;
            has_spread = has_spread || first != second;
            first = second = std::min(first, second);
        }
    }
}

void accelerate(Motion& motion, float pull, float time) {
    motion.velocity += Vec2{pull, 1} * (gravity * time);
    motion.spin /= 1 + rolling_drag * time;
}

/// The walls have the last word on a place, so no speed or squeeze takes a fruit through them.
void shift(Fruit& fruit, Vec2 by) {
    fruit.now.at = walls.grown(slop - fruit.radius).nearest(fruit.now.at + by);
}

void travel(Fruit& fruit, float time) {
    Motion& motion = fruit.now;
    shift(fruit, motion.velocity * time);
    motion.angle += motion.spin * time;
    const bool is_calm = dot(motion.velocity, motion.velocity) < resting_speed * resting_speed &&
                         std::abs(motion.spin) < resting_spin;
    fruit.ticks_calm = is_calm ? fruit.ticks_calm + time : 0;
    if (fruit.is_asleep()) motion = {.at = motion.at, .angle = motion.angle};
}

/// Returns whether any two were too deep in each other to rest.
bool push_apart(std::span<Fruit> fruits, std::span<const Contact> contacts) {
    bool is_squeezed = false;
    for (const Contact& contact : contacts) {
        if (contact.is_with_wall() || fruits[contact.first].is_asleep()) continue;
        Fruit& first = fruits[contact.first];
        Fruit& second = fruits[contact.second];
        const float overlap = first.radius + second.radius - length(first.now.at - second.now.at);
        if (overlap <= slop) continue;
        const float undone = std::min(share_undone * (overlap - slop), most_undone);
        const Vec2 apart = contact.normal * (undone / (first.mass() + second.mass()));
        shift(first, apart * second.mass());
        shift(second, -apart * first.mass());
        if (overlap < resting_overlap) continue;
        first.wake();
        is_squeezed = true;
    }
    return is_squeezed;
}

}  // namespace

void Physics::move(std::span<Fruit> fruits, float pull, const Stride& stride) {
    const float time = static_cast<float>(stride.ticks) / static_cast<float>(stride.steps);
    for (int step = 0; step < stride.steps && !std::ranges::all_of(fruits, &Fruit::is_asleep); ++step) {
        const std::span<Contact> contacts = contacts_.find(fruits);
        share_calm(fruits, contacts);
        for (Fruit& fruit : fruits) {
            if (!fruit.is_asleep()) accelerate(fruit.now, pull, time);
        }
        solver_.solve(fruits, contacts, time, stride.velocity_passes);
        for (Fruit& fruit : fruits) {
            if (!fruit.is_asleep()) travel(fruit, time);
        }
        for (int pass = 0; pass < stride.position_passes; ++pass) {
            if (!push_apart(fruits, contacts)) break;
        }
    }
}

void Physics::take_weight(std::span<Fruit> fruits) {
    std::vector<Fruit> trial(fruits.begin(), fruits.end());
    for (Fruit& fruit : trial) fruit.now = {.at = fruit.now.at};
    move(trial, 0, {.steps = 1, .velocity_passes = 1000, .position_passes = 0});
    for (std::size_t index = 0; index < fruits.size(); ++index) {
        const Motion& motion = fruits[index].now;
        const bool is_held = trial[index].ticks_calm > 0;
        if (is_held && motion.velocity == Vec2{} && motion.spin == 0)
            fruits[index].ticks_calm = ticks_to_sleep;
    }
}

}  // namespace arcade::fruit
