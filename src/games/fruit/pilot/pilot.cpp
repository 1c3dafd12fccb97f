#include "games/fruit/pilot/pilot.hpp"

#include <limits>

#include "games/fruit/pilot/clutter.hpp"

namespace arcade::fruit {
namespace {

constexpr int patience = 70;  // ticks
constexpr float calm_speed = 0.4F;
constexpr float glide_speed = 22;
constexpr std::size_t trials_per_tick = 7;
constexpr std::size_t ticks_on_held = 3;
constexpr std::size_t held_places = ticks_on_held * trials_per_tick;
constexpr std::size_t finalists = 4;
constexpr float trust_in_next = 0.7F;

/// Rougher than a run's, and many times cheaper.
constexpr Stride glimpse{.ticks = 2, .steps = 1, .velocity_passes = 6, .position_passes = 1};
constexpr int ticks_foreseen = 44;
constexpr int ticks_after_merge = 30;

bool is_calm(const Pile& pile) {
    return std::ranges::all_of(pile.fruits(), [](const Fruit& fruit) {
        return fruit.age > ticks_to_grow && length(fruit.now.velocity) < calm_speed;
    });
}

/// A fruit dropped at `x`, as it strikes the pile: its fall needs no working out.
Placement striking(const Pile& pile, int level, Circle held) {
    const Vec2 at = pile.first_contact(held) + Vec2{0, slop};
    const float speed = std::sqrt(2 * gravity * (at.y - held.centre.y));
    return {level, {.at = at, .velocity = {0, speed}}};
}

}  // namespace

Pilot::Pilot(const Rules& rules)
    : rules_(rules), trials_(held_places, Trial{.after = Pile(rules.ladder())}), scratch_(rules.ladder()) {}

Input Pilot::decide() {
    if (!rules_.dropper().is_ready()) return {};
    const bool is_in_danger = rules_.pile().ticks_over_line() > 0;
    if (!goal_ && (thoughts_ > 0 || is_in_danger || is_calm(rules_.pile()) || ++ticks_waited_ >= patience))
        think();
    if (!goal_) return {};
    const float x = rules_.dropper().shape().centre.x;
    const Vec2 pointer{std::clamp(*goal_, x - glide_speed, x + glide_speed), hanging_height};
    if (pointer.x != *goal_) return {.pointer = pointer};
    goal_.reset();
    return {.held = {Action::fire}, .pressed = {Action::fire}, .pointer = pointer};
}

/// One of `count` places, evenly spread from wall to wall.
float Pilot::place(int level, std::size_t index, std::size_t count) const {
    const float radius = rules_.ladder().radius(level);
    return mix(radius, crate.width - radius, static_cast<float>(index) / static_cast<float>(count - 1));
}

void Pilot::think() {
    if (thoughts_ < ticks_on_held) {
        try_held(thoughts_ * trials_per_tick);
    } else {
        try_next_after(trials_[thoughts_ - ticks_on_held]);
    }
    if (++thoughts_ == ticks_on_held) {
        std::ranges::sort(trials_, {}, [](const Trial& trial) { return std::pair(trial.clutter, trial.x); });
    }
    if (thoughts_ < ticks_on_held + finalists) return;
    goal_ = std::ranges::min_element(std::span(trials_).first(finalists), {}, &Trial::clutter)->x;
    thoughts_ = 0;
    ticks_waited_ = 0;
}

void Pilot::try_held(std::size_t first) {
    const int level = rules_.dropper().held();
    for (std::size_t index = first; index < first + trials_per_tick; ++index) {
        Trial& trial = trials_[index];
        trial.x = place(level, index, held_places);
        trial.after = rules_.pile();
        trial.clutter = clutter_after_drop(trial.after, level, trial.x);
    }
}

void Pilot::try_next_after(Trial& trial) {
    const int level = rules_.dropper().next();
    float least = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < trials_per_tick; ++index) {
        scratch_ = trial.after;
        least = std::min(least, clutter_after_drop(scratch_, level, place(level, index, trials_per_tick)));
    }
    trial.clutter = mix(trial.clutter, least, trust_in_next);
}

float Pilot::clutter_after_drop(Pile& pile, int level, float x) {
    pile.add(striking(pile, level, {{x, hanging_height}, rules_.ladder().radius(level)}));
    for (int left = ticks_foreseen; left > 0 && !is_calm(pile); left -= glimpse.ticks) {
        const std::size_t count = pile.fruits().size();
        events_.clear();
        pile.tick(events_, glimpse);
        if (pile.fruits().size() < count) left = std::max(left, ticks_after_merge);
    }
    return clutter_of(pile, rules_.ladder());
}

}  // namespace arcade::fruit
