#include "games/fruit/pilot/pilot.hpp"

#include <limits>

namespace arcade::fruit {
namespace {

constexpr int patience = 50;  // ticks
constexpr float calm_speed = 0.6F;
constexpr float glide_speed = 22;
constexpr int places_tried = 41;

}  // namespace

Input Pilot::decide() {
    if (!rules_.dropper().is_ready()) return {};
    if (!goal_) {
        if (!is_pile_calm() && ++ticks_waited_ < patience) return {};
        goal_ = best_place();
        ticks_waited_ = 0;
    }
    const float x = rules_.dropper().shape().centre.x;
    const Vec2 pointer{std::clamp(*goal_, x - glide_speed, x + glide_speed), hanging_height};
    if (pointer.x != *goal_) return {.pointer = pointer};
    goal_.reset();
    return {.held = {Action::fire}, .pressed = {Action::fire}, .pointer = pointer};
}

bool Pilot::is_pile_calm() const {
    return std::ranges::all_of(rules_.pile().fruits(), [](const Fruit& fruit) {
        return fruit.age > ticks_to_grow && length(fruit.now.velocity) < calm_speed;
    });
}

float Pilot::best_place() {
    const float radius = rules_.dropper().shape().radius;
    float best = radius;
    float best_worth = std::numeric_limits<float>::lowest();
    for (int place = 0; place < places_tried; ++place) {
        const float x = mix(radius, crate.width - radius, static_cast<float>(place) / (places_tried - 1));
        const float worth = forecast_.worth_of_drop(x);
        if (worth <= best_worth) continue;
        best = x;
        best_worth = worth;
    }
    return best;
}

}  // namespace arcade::fruit
