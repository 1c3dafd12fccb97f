#pragma once

#include <algorithm>

#include "arcade/core/angle.hpp"

// How beams move. Each is a `BeamSweep`, and leaves room to fly wherever the ship was as it was lit.
namespace arcade::thunder::sweeps {

/// From wide apart to side by side, ever more slowly.
inline float closing(float time, float side) {
    const float left = std::max(0.F, 1 - time / 190);
    return side * -0.75F * left * left;
}

/// Side by side, to the left and right.
inline float swinging(float time, float /*side*/) {
    return 0.15F * sine(time / 48);
}

}  // namespace arcade::thunder::sweeps
