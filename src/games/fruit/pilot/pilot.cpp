#include "games/fruit/pilot/pilot.hpp"

#include <limits>

#include "games/fruit/pilot/clutter.hpp"

namespace arcade::fruit {
namespace {

constexpr int patience = 70;  // ticks
constexpr float calm_speed = 0.4F;
constexpr float glide_speed = 22;
constexpr std::size_t held_places = 20;
constexpr std::size_t next_places = 8;
constexpr std::size_t finalists = 4;
constexpr float trust_in_next = 0.7F;

}  // namespace

Pilot::Pilot(const Rules& rules)
    : rules_(rules),
      trials_(held_places, Trial{.after = Forecast(rules.ladder())}),
      scratch_(rules.ladder()) {}

Input Pilot::decide() {
    if (!rules_.dropper().is_ready()) return {};
    const bool is_in_danger = rules_.pile().ticks_over_line() > 0;
    if (!goal_ && (thoughts_ > 0 || is_in_danger || is_pile_calm() || ++ticks_waited_ >= patience)) think();
    if (!goal_) return {};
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

/// One of `count` places, evenly spread from wall to wall.
float Pilot::place(int level, std::size_t index, std::size_t count) const {
    const float radius = rules_.ladder().radius(level);
    return mix(radius, crate.width - radius, static_cast<float>(index) / static_cast<float>(count - 1));
}

void Pilot::think() {
    if (thoughts_ == 0) {
        try_held();
    } else {
        try_next_after(trials_[thoughts_ - 1]);
    }
    if (thoughts_++ < finalists) return;
    goal_ = std::ranges::min_element(std::span(trials_).first(finalists), {}, &Trial::clutter)->x;
    thoughts_ = 0;
    ticks_waited_ = 0;
}

void Pilot::try_held() {
    const int level = rules_.dropper().held();
    for (std::size_t index = 0; index < trials_.size(); ++index) {
        Trial& trial = trials_[index];
        trial.x = place(level, index, trials_.size());
        trial.after.copy(rules_.pile());
        trial.after.drop(level, trial.x);
        trial.clutter = clutter_of(trial.after);
    }
    std::ranges::sort(trials_, {}, [](const Trial& trial) { return std::pair(trial.clutter, trial.x); });
}

void Pilot::try_next_after(Trial& trial) {
    const int level = rules_.dropper().next();
    float least = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < next_places; ++index) {
        scratch_ = trial.after;
        scratch_.drop(level, place(level, index, next_places));
        least = std::min(least, clutter_of(scratch_));
    }
    trial.clutter = mix(trial.clutter, least, trust_in_next);
}

}  // namespace arcade::fruit
