#include "games/fruit/rules/pile.hpp"

#include <utility>

#include "arcade/core/collision.hpp"

namespace arcade::fruit {
namespace {

constexpr float grid_cell = 160;
constexpr Box crate_floor = crate.moved({0, crate.height});

/// A fall that loses this much speed in a tick is a bump.
constexpr float bump_speed = 3;

/// What counts as touching. Resting bodies keep a hair apart, and one that was struck within the tick
/// has already begun to rebound.
Circle reach_of(const Fruit& fruit) {
    const float rebound = fruit_material.bounce * length(fruit.now.velocity - fruit.before.velocity);
    return {fruit.now.at, fruit.radius + 1 + rebound};
}

void touch_down(Fruit& fruit, Events& events) {
    const float lost = std::min(fruit.before.velocity.y, fruit.before.velocity.y - fruit.now.velocity.y);
    const bool is_landing = !std::exchange(fruit.has_landed, true);
    if (!is_landing && lost < bump_speed) return;
    events.emplace_back(
        Bumped{fruit.id, fruit.level, fruit.shape(), is_landing ? fruit.before.velocity.y : lost});
}

}  // namespace

Pile::Pile(const Ladder& ladder) : ladder_(ladder), grid_(crate, grid_cell) {}

void Pile::add(const Placement& placement) {
    const float radius = radius_at(placement.level, placement.age, placement.is_merged);
    fruits_.push_back({.id = next_id_++,
                       .level = placement.level,
                       .radius = radius,
                       .ball = physics_.add(placement.motion, radius),
                       .now = placement.motion,
                       .before = placement.motion,
                       .age = placement.age,
                       .is_merged = placement.is_merged,
                       .has_landed = placement.has_landed,
                       .ticks_over_line = placement.ticks_over_line});
}

void Pile::set_pull(float pull) {
    if (std::exchange(pull_, pull) != pull) physics_.set_pull(pull);
}

void Pile::tick(Events& events) {
    move();
    find_contacts(events);
    merge_pairs(events);
    for (Fruit& fruit : fruits_) {
        const bool is_over = fruit.has_landed && fruit.top() < warning_line;
        fruit.ticks_over_line = is_over ? fruit.ticks_over_line + 1 : 0;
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

void Pile::move() {
    for (Fruit& fruit : fruits_) {
        if (++fruit.age > ticks_to_grow || !fruit.is_merged) continue;
        fruit.radius = radius_at(fruit.level, fruit.age, fruit.is_merged);
        fruit.ball.resize(fruit.radius);
    }
    physics_.tick();
    for (Fruit& fruit : fruits_) fruit.before = std::exchange(fruit.now, fruit.ball.motion());
}

void Pile::find_contacts(Events& events) {
    grid_.clear();
    pairs_.clear();
    for (std::size_t index = 0; index < fruits_.size(); ++index) {
        grid_.insert(index, fruits_[index].shape().bounds());
    }
    for (std::size_t index = 0; index < fruits_.size(); ++index) {
        const Circle reach = reach_of(fruits_[index]);
        bool is_touching = overlaps(reach, crate_floor);
        for (const std::size_t other : grid_.query(reach.bounds())) {
            if (other == index || !overlaps(reach, fruits_[other].shape())) continue;
            is_touching = true;
            pair_up(index, other);
        }
        if (is_touching) touch_down(fruits_[index], events);
    }
}

void Pile::pair_up(std::size_t first, std::size_t second) {
    if (fruits_[first].level != fruits_[second].level || is_paired(first) || is_paired(second)) return;
    pairs_.push_back(fruits_[first].now.at.y >= fruits_[second].now.at.y ? Pair{first, second}
                                                                         : Pair{second, first});
}

bool Pile::is_paired(std::size_t index) const {
    return std::ranges::any_of(pairs_,
                               [index](Pair pair) { return pair.lower == index || pair.upper == index; });
}

void Pile::merge_pairs(Events& events) {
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
        if (!is_paired(index)) continue;
        physics_.remove(fruits_[index].ball);
        fruits_.erase(fruits_.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

}  // namespace arcade::fruit
