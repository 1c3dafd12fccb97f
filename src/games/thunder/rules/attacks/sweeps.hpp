#pragma once

#include <algorithm>

#include "arcade/core/angle.hpp"

// How beams move. Each is a `BeamSweep`, and leaves room to fly wherever the ship was as it was lit.
namespace arcade::thunder::sweeps {

inline float still(float /*time*/, float /*side*/) {
    return 0;
}

/// From wide apart to a narrow way between them.
inline float closing(float time, float side) {
    return side * mix(-0.75F, 0.03F, std::min(time / 170, 1.F));
}

/// Side by side, to the left and right.
inline float swinging(float time, float /*side*/) {
    return 0.15F * sine(time / 48);
}

}  // namespace arcade::thunder::sweeps
