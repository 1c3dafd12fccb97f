#pragma once

#include "arcade/core/geometry.hpp"

namespace arcade::brick {

struct Ball {
    Vec2 at;  ///< Its centre.
    Vec2 velocity;
    float radius = 0;

    [[nodiscard]] constexpr Circle circle() const { return {at, radius}; }
};

}  // namespace arcade::brick
