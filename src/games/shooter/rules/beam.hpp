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
        return length(point - from - stretch_to(point)) - width / 2;
    }

    /// The piece of it that is nearest to `point`.
    [[nodiscard]] Circle part_near(Vec2 point) const { return {from + stretch_to(point), width / 2}; }

private:
    [[nodiscard]] Vec2 stretch_to(Vec2 point) const {
        const Vec2 ahead = direction(heading);
        return ahead * std::max(0.F, dot(point - from, ahead));
    }
};

}  // namespace arcade::shooter
