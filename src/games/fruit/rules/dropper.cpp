#include "games/fruit/rules/dropper.hpp"

#include <utility>

#include "arcade/core/countdown.hpp"

namespace arcade::fruit {
namespace {

constexpr float slide_speed = 48;

/// A slight spin, so that fruit dropped on one spot topple and do not balance in a tower.
constexpr float most_spin = 0.012F;

/// Slow for the length of a tap, then gathering speed.
float steering_speed(int ticks_held) {
    constexpr int tap_ticks = 6;
    constexpr float fine = 1.5F;
    constexpr float gain = 0.75F;
    constexpr float quick = 10;
    return std::clamp(fine + gain * static_cast<float>(ticks_held - tap_ticks), fine, quick);
}

}  // namespace

Dropper::Dropper(const Ladder& ladder, std::uint64_t seed, Stance stance)
    : ladder_(ladder),
      levels_(seed, Stream::spawning),
      spins_(seed, Stream::play),
      x_(stance.x),
      wait_(stance.wait) {
    while (drops_ < stance.drops) advance();
}

void Dropper::tick(const Input& input, Pile& pile, Events& events) {
    take_aim(input);
    if (input.pressed.has(Action::fire)) kept_click_ = aim_;
    if (runs_out(wait_)) events.emplace_back(Readied{});
    if (is_ready() && !drop_at_) drop_at_ = std::exchange(kept_click_, std::nullopt);

    const float goal = between_walls(drop_at_.value_or(kept_click_.value_or(aim_)), shape().radius);
    x_ = std::clamp(goal, x_ - slide_speed, x_ + slide_speed);
    if (!drop_at_ || x_ != goal) return;
    release(pile);
    events.emplace_back(Dropped{});
}

int Dropper::draw_level() {
    return 1 + levels_.below(ladder_.highest_drop);
}

float Dropper::draw_spin() {
    return spins_.between(-most_spin, most_spin);
}

void Dropper::advance() {
    held_ = std::exchange(next_, draw_level());
    spin_ = draw_spin();
    ++drops_;
}

void Dropper::take_aim(const Input& input) {
    const float steer = input.move.x;
    steering_ticks_ = steer * std::exchange(last_steer_, steer) > 0 ? steering_ticks_ + 1 : 1;
    if (input.pointer) {
        aim_ = input.pointer->x;
    } else if (steer != 0 && !kept_click_) {
        aim_ = between_walls(aim_, shape().radius) + steer * steering_speed(steering_ticks_);
    }
}

void Dropper::release(Pile& pile) {
    pile.add({held_, {.at = shape().centre, .spin = spin_}});
    advance();
    x_ = between_walls(x_, shape().radius);
    drop_at_.reset();
    wait_ = reload_ticks;
}

}  // namespace arcade::fruit
