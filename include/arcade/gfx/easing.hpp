#pragma once

#include <algorithm>

#include "arcade/core/angle.hpp"

// Each curve takes a progress from 0 to 1.
namespace arcade::gfx {

/// How much of `length` has passed after `elapsed`, kept within 0 to 1.
[[nodiscard]] constexpr float progress(float elapsed, float length) {
    return std::clamp(elapsed / length, 0.F, 1.F);
}

[[nodiscard]] constexpr float ease_in(float t) {
    return t * t * t;
}
[[nodiscard]] constexpr float ease_out(float t) {
    return 1 - ease_in(1 - t);
}
[[nodiscard]] constexpr float ease_in_out(float t) {
    return t * t * (3 - 2 * t);
}

/// Overshoots 1 by a tenth, then settles.
[[nodiscard]] constexpr float ease_out_back(float t) {
    return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F);
}

/// Starts at 1, swings about 0 and dies away: for squash and recoil.
[[nodiscard]] inline float wobble(float t) {
    return cosine(t * 1.5F * full_turn) * (1 - t) * (1 - t);
}

/// Rises from 0 to 1 and back once every `period`, for ever.
[[nodiscard]] inline float pulse(float time, float period) {
    return (1 - cosine(time / period * full_turn)) / 2;
}

}  // namespace arcade::gfx
