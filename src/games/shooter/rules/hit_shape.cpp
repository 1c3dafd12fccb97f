#include "games/shooter/rules/hit_shape.hpp"

#include "arcade/core/angle.hpp"
#include "arcade/core/collision.hpp"

namespace arcade::shooter {
namespace {

float farthest_point(Circle circle) {
    return length(circle.centre) + circle.radius;
}

float farthest_point(Box box) {
    return length({std::max(-box.x, box.right()), std::max(-box.y, box.bottom())});
}

}  // namespace

Circle Body::reach() const {
    float radius = 0;
    for (const HitPart& part : shape) {
        radius = std::max(radius, std::visit([](auto piece) { return farthest_point(piece); }, part));
    }
    return {at, radius};
}

std::optional<float> Body::first_contact(Circle probe, Vec2 motion) const {
    // Turning the probe the other way leaves the boxes axis-aligned.
    const Circle local{rotated(probe.centre - at, -angle), probe.radius};
    const Vec2 local_motion = rotated(motion, -angle);
    std::optional<float> first;
    for (const HitPart& part : shape) {
        const auto hit = std::visit([&](auto piece) { return sweep(local, local_motion, piece); }, part);
        if (hit && (!first || hit->time < *first)) first = hit->time;
    }
    return first;
}

}  // namespace arcade::shooter
