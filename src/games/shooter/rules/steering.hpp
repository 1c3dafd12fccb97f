#pragma once

#include "arcade/core/input.hpp"

namespace arcade::shooter {

/// How a ship answers its controls. Speeds are per tick.
struct Steering {
    float key_speed = 0;      ///< By keys or a fully pushed stick, in any direction.
    float pointer_speed = 0;  ///< The most at which it follows a pointer.
    Box bounds;               ///< Where its centre may be. With no height, it moves sideways only.
};

/// Where a ship centred at `from` is after one tick of `input`. A dragging finger moves it by as much,
/// at any speed.
[[nodiscard]] Vec2 steered(Vec2 from, const Input& input, const Steering& steering);

}  // namespace arcade::shooter
