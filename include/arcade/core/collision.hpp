#pragma once

#include <optional>

#include "arcade/core/geometry.hpp"

// Shapes that only touch do not collide, in any of these tests.
namespace arcade {

[[nodiscard]] constexpr bool overlaps(Box a, Box b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

[[nodiscard]] constexpr bool overlaps(Circle a, Circle b) {
    const Vec2 gap = a.centre - b.centre;
    return dot(gap, gap) < (a.radius + b.radius) * (a.radius + b.radius);
}

[[nodiscard]] constexpr bool overlaps(Circle circle, Box box) {
    return overlaps(circle, Circle{box.nearest(circle.centre), 0});
}

[[nodiscard]] constexpr bool overlaps(Box box, Circle circle) {
    return overlaps(circle, box);
}

/// Where a moving shape first meets a still one.
struct Hit {
    float time = 0;  ///< The share of the motion made by then, 0 to 1.
    Vec2 normal;     ///< Unit length, pointing out of the still shape.
};

/// The first contact of `moving` with `still` during `motion`, however long that is.
/// Shapes that overlap already hit at time 0, with the shortest way out as the normal.
[[nodiscard]] std::optional<Hit> sweep(Circle moving, Vec2 motion, Box still);
[[nodiscard]] std::optional<Hit> sweep(Circle moving, Vec2 motion, Circle still);
[[nodiscard]] std::optional<Hit> sweep(Box moving, Vec2 motion, Box still);

}  // namespace arcade
