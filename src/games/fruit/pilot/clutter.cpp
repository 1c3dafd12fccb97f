#include "games/fruit/pilot/clutter.hpp"

#include <optional>

namespace arcade::fruit {
namespace {

constexpr float fruit_cost = 7;

// These are for each unit of a fruit's radius, which itself costs 1.
constexpr float height_cost = 0.35F;
constexpr float side_cost = 0.45F;
constexpr float danger_cost = 0.015F;
constexpr float burial_cost = 0.2F;
constexpr float twin_cost = 0.3F;
constexpr float elder_cost = 0.6F;

constexpr float far_gap = 110;
constexpr float danger_line = warning_line + 70;
constexpr float middle_level = 5;

/// From 0 to 1: how squarely `upper` lies over `lower`.
float cover(Circle upper, Circle lower) {
    const Vec2 apart = lower.centre - upper.centre;
    return apart.y > 0 ? std::max(0.F, 1 - std::abs(apart.x) / (upper.radius + lower.radius)) : 0;
}

/// From 0, when they touch, to 1.
float parting(Circle first, Circle second) {
    return std::min((length(first.centre - second.centre) - first.radius - second.radius) / far_gap, 1.F);
}

/// A fruit should lie under none of a later level, and near its twin and the fruit that it will become.
float disorder_of(const Fruit& fruit, std::span<const Fruit> fruits) {
    float disorder = 0;
    std::optional<float> from_elder;
    for (const Fruit& other : fruits) {
        const auto steps_up = static_cast<float>(other.level - fruit.level);
        if (steps_up < 0 || &other == &fruit) continue;
        const float apart = parting(fruit.shape(), other.shape());
        if (steps_up == 0) {
            disorder += twin_cost * apart;
        } else {
            disorder += burial_cost * cover(other.shape(), fruit.shape()) * (1 + steps_up / 4);
            const float remoteness = apart + 0.3F * (steps_up - 1);
            from_elder = std::min(from_elder.value_or(remoteness), remoteness);
        }
    }
    return disorder + elder_cost * from_elder.value_or(0);
}

/// Late levels belong low, and none near the line. Where fruit grow, late levels also belong on the left and
/// early ones on the right; where they shrink, they slip through gaps and keep to no side.
float misplacement_of(const Fruit& fruit, const Ladder& ladder) {
    const auto [centre, radius] = fruit.shape();
    const float seniority = static_cast<float>(fruit.level) / middle_level;
    return height_cost * seniority * (1 - centre.y / crate.height) +
           (ladder.shrinks() ? 0 : side_cost) * (seniority - 1) * centre.x / crate.width +
           danger_cost * std::max(0.F, danger_line - (centre.y - radius));
}

}  // namespace

float clutter_of(const Pile& pile, const Ladder& ladder) {
    const auto fruits = pile.fruits();
    float clutter = 0;
    for (const Fruit& fruit : fruits) {
        clutter +=
            fruit_cost + fruit.radius * (1 + misplacement_of(fruit, ladder) + disorder_of(fruit, fruits));
    }
    return clutter;
}

}  // namespace arcade::fruit
