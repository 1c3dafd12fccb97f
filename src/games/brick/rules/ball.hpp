#pragma once

#include "arcade/core/geometry.hpp"

namespace arcade::brick {

struct Ball {
    Vec2 at;        ///< Its centre.
    Vec2 velocity;  ///< Zero while it waits to be launched.
    float radius = 0;

    [[nodiscard]] constexpr Circle circle() const { return {at, radius}; }

    void serialize(auto& archive) { archive(at, velocity, radius); }
};

}  // namespace arcade::brick
