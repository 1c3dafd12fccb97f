#include "arcade/core/collision.hpp"

#include <array>
#include <limits>

namespace arcade {
namespace {

constexpr float forever = std::numeric_limits<float>::infinity();

/// The times between which a moving point is inside a band of one axis.
struct Passage {
    float enter;
    float leave;
};

Passage pass_through(float low, float high, float from, float motion) {
    if (motion == 0)
        return low < from && from < high ? Passage{-forever, forever} : Passage{forever, -forever};
    const float at_low = (low - from) / motion;
    const float at_high = (high - from) / motion;
    return {std::min(at_low, at_high), std::max(at_low, at_high)};
}

Vec2 shortest_way_out(Vec2 point, Box core) {
    if (!core.contains(point)) return normalized(point - core.nearest(point));
    const std::array<Hit, 4> sides{{{point.y - core.y, {0, -1}},
                                    {core.bottom() - point.y, {0, 1}},
                                    {point.x - core.x, {-1, 0}},
                                    {core.right() - point.x, {1, 0}}}};
    return std::ranges::min(sides, {}, &Hit::time).normal;
}

std::optional<Hit> cast_at_circle(Vec2 from, Vec2 motion, Circle circle) {
    const Vec2 offset = from - circle.centre;
    const double approach = -dot(offset, motion);
    const double speed_squared = dot(motion, motion);
    const double sideways = double{offset.x} * motion.y - double{offset.y} * motion.x;
    const double depth = speed_squared * circle.radius * circle.radius - sideways * sideways;
    if (approach <= 0 || depth <= 0) return std::nullopt;
    const auto time = static_cast<float>(std::max(0.0, (approach - std::sqrt(depth)) / speed_squared));
    if (time > 1) return std::nullopt;
    return Hit{time, normalized(offset + motion * time)};
}

/// Every sweep is a point cast at a box whose sides are pushed out by `radius` and whose corners are round.
std::optional<Hit> cast_at_rounded_box(Vec2 from, Vec2 motion, Box core, float radius) {
    if (overlaps(Circle{from, radius}, core) || overlaps(Box{from.x, from.y, 0, 0}, core)) {
        return Hit{0, shortest_way_out(from, core)};
    }
    const Passage across = pass_through(core.x - radius, core.right() + radius, from.x, motion.x);
    const Passage down = pass_through(core.y - radius, core.bottom() + radius, from.y, motion.y);
    const float time = std::max({across.enter, down.enter, 0.F});
    if (time > 1 || time >= std::min(across.leave, down.leave)) return std::nullopt;

    const Vec2 point = from + motion * time;
    const Vec2 nearest = core.nearest(point);
    if (radius > 0 && nearest.x != point.x && nearest.y != point.y) {
        return cast_at_circle(from, motion, {nearest, radius});
    }
    if (radius > 0) return Hit{time, shortest_way_out(point, core)};
    return Hit{time, normalized(across.enter > down.enter ? Vec2{-motion.x, 0} : Vec2{0, -motion.y})};
}

}  // namespace

std::optional<Hit> sweep(Circle moving, Vec2 motion, Box still) {
    return cast_at_rounded_box(moving.centre, motion, still, moving.radius);
}

std::optional<Hit> sweep(Circle moving, Vec2 motion, Circle still) {
    return cast_at_rounded_box(moving.centre, motion, Box::around(still.centre, {}),
                               moving.radius + still.radius);
}

std::optional<Hit> sweep(Box moving, Vec2 motion, Box still) {
    return cast_at_rounded_box(moving.centre(), motion, still.grown(moving.size() / 2), 0);
}

}  // namespace arcade
