#pragma once

#include "arcade/core/input.hpp"

namespace arcade::fruit {

inline constexpr float strongest_pull = 0.5F;

/// The sideways gravity that `input` asks for, as a share of the downward; positive pulls to the right.
/// Keys and buttons overrule the accelerometer.
[[nodiscard]] inline float pull_of(const Input& input) {
    constexpr float dead_zone = 1;  // m/s²
    const bool is_left = input.held.has(Action::tilt_left);
    const bool is_right = input.held.has(Action::tilt_right);
    if (is_left != is_right) return is_left ? -strongest_pull : strongest_pull;
    return std::abs(input.tilt) > dead_zone
               ? std::clamp(-2 * input.tilt / 10, -strongest_pull, strongest_pull)
               : 0;
}

}  // namespace arcade::fruit
