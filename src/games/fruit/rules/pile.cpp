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

void Pile::add(int level, const Motion& motion) {
    insert(level, motion, ladder_.radius(level));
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

Vec2 Pile::first_contact(Circle falling) const {
    const Vec2 to_floor{0, crate.bottom() - falling.radius - falling.centre.y};
    float share = 1;
    for (const Fruit& fruit : fruits_) {
        if (!fruit.has_landed) continue;
        if (const auto hit = sweep(falling, to_floor, fruit.shape())) share = std::min(share, hit->time);
    }
    return falling.centre + to_floor * share;
}

Fruit& Pile::insert(int level, const Motion& motion, float radius) {
    return fruits_.emplace_back(Fruit{.id = next_id_++,
                                      .level = level,
                                      .radius = radius,
                                      .ball = physics_.add(motion, radius),
                                      .now = motion,
                                      .before = motion});
}

void Pile::move() {
    for (Fruit& fruit : fruits_) {
        if (++fruit.age > ticks_to_grow || !fruit.is_merged) continue;
        const float to_go = static_cast<float>(ticks_to_grow - fruit.age) / ticks_to_grow;
        fruit.radius = mix(ladder_.radius(fruit.level), ladder_.radius(fruit.level - 1), to_go);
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
        Fruit& made = insert(lower.level + 1, {.at = lower.now.at}, lower.radius);
        made.is_merged = true;
        made.has_landed = true;
    }
    for (std::size_t index = fruits_.size(); index-- > 0;) {
        if (!is_paired(index)) continue;
        physics_.remove(fruits_[index].ball);
        fruits_.erase(fruits_.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

}  // namespace arcade::fruit
