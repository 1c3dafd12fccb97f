#pragma once

#include <numbers>

#include "arcade/core/geometry.hpp"

// Rules use these in place of <cmath>'s, whose last digits differ between platforms.
// Angles are radians, clockwise on screen, with 0 pointing right.
namespace arcade {

inline constexpr float half_turn = std::numbers::pi_v<float>;
inline constexpr float full_turn = 2 * half_turn;
inline constexpr float quarter_turn = half_turn / 2;

[[nodiscard]] float sine(float angle);
[[nodiscard]] float cosine(float angle);

/// The unit vector that points along `angle`.
[[nodiscard]] Vec2 direction(float angle);

/// The angle of `v`, from minus to plus a half turn; 0 for the zero vector.
[[nodiscard]] float angle_of(Vec2 v);

[[nodiscard]] Vec2 rotated(Vec2 v, float angle);

}  // namespace arcade
