#pragma once

#include <cmath>

#include "arcade/core/geometry.hpp"
#include "arcade/core/random.hpp"

// Random shapes, and the distances between them in double precision: negative when they overlap.
namespace arcade::testing {

inline Vec2 any_point(Random& random, float reach) {
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

inline Box any_box(Random& random, float reach = 60) {
    const Vec2 corner = any_point(random, reach);
    return {corner.x, corner.y, random.between(0.5F, 70), random.between(0.5F, 70)};
}

inline Circle any_circle(Random& random) {
    return {any_point(random, 60), random.between(0.5F, 35)};
}

inline double distance(Vec2 offset, Vec2 half_size) {
    const double across = std::abs(double{offset.x}) - half_size.x;
    const double down = std::abs(double{offset.y}) - half_size.y;
    return across > 0 && down > 0 ? std::hypot(across, down) : std::max(across, down);
}

inline double distance(Box a, Box b) {
    return distance(a.centre() - b.centre(), (a.size() + b.size()) / 2);
}

inline double distance(Circle circle, Box box) {
    return distance(circle.centre - box.centre(), box.size() / 2) - circle.radius;
}

inline double distance(Circle a, Circle b) {
    return distance(a.centre - b.centre, Vec2{}) - a.radius - b.radius;
}

/// Calls `check(moving, still, random)` with `count` pairs of each kind that can be swept.
template <class Check>
void for_random_pairs(int count, Check check) {
    Random random(1);
    for (int pair = 0; pair < count; ++pair) {
        const Box box = any_box(random);
        const Circle circle = any_circle(random);
        check(circle, box, random);
        check(circle, any_circle(random), random);
        check(box, any_box(random), random);
    }
}

}  // namespace arcade::testing
