#pragma once

#include "arcade/core/angle.hpp"

namespace arcade::shooter {

/// A ray with a width, which may sweep.
struct Beam {
    Vec2 from;
    float width = 0;
    float heading = 0;
    float turn = 0;  ///< Made in the last tick.

    /// From its edge to `point`; negative inside it.
    [[nodiscard]] float gap_to(Vec2 point) const {
        const Vec2 ahead = direction(heading);
        const Vec2 offset = point - from;
        return length(offset - ahead * std::max(0.F, dot(offset, ahead))) - width / 2;
    }
};

}  // namespace arcade::shooter
