#include "games/fruit/rules/pile.hpp"

#include <utility>

#include "arcade/core/collision.hpp"

namespace arcade::fruit {
namespace {

constexpr Box crate_floor = crate.moved({0, crate.height});

/// A fall that loses this much speed in a tick is a bump.
constexpr float bump_speed = 3;

/// What counts as touching. Resting bodies keep a hair apart, and one that was struck within the tick
/// has already begun to rebound.
Circle reach_of(const Fruit& fruit) {
    const float rebound = fruit_material.bounce * length(fruit.now.velocity - fruit.before.velocity);
    return {fruit.now.at, fruit.radius + 1 + rebound};
}

/// A landing counts at any speed, and a later fall only if it is stopped hard.
std::optional<float> bump_of(const Fruit& fruit) {
    if (!fruit.has_landed) return fruit.before.velocity.y;
    const float lost = std::min(fruit.before.velocity.y, fruit.before.velocity.y - fruit.now.velocity.y);
    return lost < bump_speed ? std::nullopt : std::optional(lost);
}

}  // namespace

Pile::Pile(const Ladder& ladder, std::span<const Placement> placements) : ladder_(ladder) {
    for (const Placement& placement : placements) add(placement);
    physics_.take_weight(fruits_);
}

void Pile::add(const Placement& placement) {
    fruits_.push_back({.id = next_id_++,
                       .level = placement.level,
                       .radius = radius_at(placement.level, placement.age, placement.is_merged),
                       .now = placement.motion,
                       .before = placement.motion,
                       .age = placement.age,
                       .is_merged = placement.is_merged,
                       .has_landed = placement.has_landed,
                       .ticks_over_line = placement.ticks_over_line});
}

void Pile::set_pull(float pull) {
    if (std::exchange(pull_, pull) != pull) wake();
}

void Pile::tick(Events& events, const Stride& stride) {
    move(stride);
    find_landings(events);
    find_pairs();
    merge_pairs(events);
    for (Fruit& fruit : fruits_) {
        const bool is_over = fruit.has_landed && fruit.top() < warning_line;
        fruit.ticks_over_line = is_over ? fruit.ticks_over_line + stride.ticks : 0;
    }
}

int Pile::ticks_over_line() const {
    int longest = 0;
    for (const Fruit& fruit : fruits_) longest = std::max(longest, fruit.ticks_over_line);
    return longest;
}

Vec2 Pile::course_of(Circle start, float y) const {
    return {between_walls(start.centre.x + pull_ * (y - start.centre.y), start.radius), y};
}

Vec2 Pile::first_contact(Circle falling) const {
    // The course is straight as far as a wall, and straight again down that wall.
    const Vec2 end = course_of(falling, crate.bottom() - falling.radius);
    const Vec2 bend{end.x, falling.centre.y + (pull_ == 0 ? 0 : (end.x - falling.centre.x) / pull_)};
    for (const Vec2 goal : {bend, end}) {
        float share = 1;
        for (const Fruit& fruit : fruits_) {
            if (!fruit.has_landed) continue;
            const auto hit = sweep(falling, goal - falling.centre, fruit.shape());
            if (hit) share = std::min(share, hit->time);
        }
        falling.centre = mix(falling.centre, goal, share);
        if (share < 1) break;
    }
    return falling.centre;
}

float Pile::radius_at(int level, int age, bool is_merged) const {
    const int to_go = is_merged ? std::max(0, ticks_to_grow - age) : 0;
    return mix(ladder_.radius(level), ladder_.radius(level - 1), static_cast<float>(to_go) / ticks_to_grow);
}

void Pile::wake() {
    for (Fruit& fruit : fruits_) fruit.wake();
}

void Pile::move(const Stride& stride) {
    for (Fruit& fruit : fruits_) {
        const bool is_growing = fruit.is_merged && fruit.age < ticks_to_grow;
        fruit.age += stride.ticks;
        fruit.before = fruit.now;
        if (!is_growing) continue;
        fruit.radius = radius_at(fruit.level, fruit.age, fruit.is_merged);
        fruit.wake();
    }
    physics_.move(fruits_, pull_, stride);
}

void Pile::find_landings(Events& events) {
    for (Fruit& fruit : fruits_) {
        const auto speed = bump_of(fruit);
        if (!speed || !is_touching(fruit)) continue;
        fruit.has_landed = true;
        events.emplace_back(Bumped{fruit.id, fruit.level, fruit.shape(), *speed});
    }
}

bool Pile::is_touching(const Fruit& fruit) const {
    const Circle reach = reach_of(fruit);
    return overlaps(reach, crate_floor) || std::ranges::any_of(fruits_, [&](const Fruit& other) {
               return other.id != fruit.id && overlaps(reach, other.shape());
           });
}

void Pile::find_pairs() {
    pairs_.clear();
    for (std::size_t first = 0; first < fruits_.size(); ++first) {
        const Fruit& fruit = fruits_[first];
        const Circle reach = reach_of(fruit);
        for (std::size_t second = 0; second < fruits_.size(); ++second) {
            const Fruit& other = fruits_[second];
            if (!overlaps(reach, other.shape()) || other.level != fruit.level) continue;
            if (first == second || is_paired(first) || is_paired(second)) continue;
            pairs_.push_back(fruit.now.at.y >= other.now.at.y ? Pair{first, second} : Pair{second, first});
        }
    }
}

bool Pile::is_paired(std::size_t index) const {
    return std::ranges::any_of(pairs_,
                               [index](Pair pair) { return pair.lower == index || pair.upper == index; });
}

void Pile::merge_pairs(Events& events) {
    if (pairs_.empty()) return;
    wake();
    for (const Pair pair : pairs_) {
        const Fruit lower = fruits_[pair.lower];
        events.emplace_back(Merged{lower.level, lower.now.at, fruits_[pair.upper].now.at});
        if (lower.level == ladder_.levels) continue;
        add({.level = lower.level + 1,
             .motion = {.at = lower.now.at},
             .is_merged = true,
             .has_landed = true});
    }
    for (std::size_t index = fruits_.size(); index-- > 0;) {
        if (is_paired(index)) fruits_.erase(fruits_.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

}  // namespace arcade::fruit
