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

Passage pass_through(float low, float high, float motion) {
    if (motion == 0) return low < 0 && 0 < high ? Passage{-forever, forever} : Passage{forever, -forever};
    return {std::min(low / motion, high / motion), std::max(low / motion, high / motion)};
}

/// A point that starts at the origin, cast at the box with the corners `low` and `high`.
std::optional<Hit> cast_at_box(Vec2 motion, Vec2 low, Vec2 high) {
    const Passage across = pass_through(low.x, high.x, motion.x);
    const Passage down = pass_through(low.y, high.y, motion.y);
    const float time = std::max({across.enter, down.enter, 0.F});
    if (time >= std::min({across.leave, down.leave, 1.F})) return std::nullopt;
    return Hit{time, normalized(across.enter > down.enter ? Vec2{-motion.x, 0} : Vec2{0, -motion.y})};
}

Vec2 far_corner(Box box) {
    return {box.right(), box.bottom()};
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
    if (time >= 1) return std::nullopt;
    return Hit{time, normalized(offset + motion * time)};
}

}  // namespace

// The centre is cast at `still` with its sides pushed out by the radius and its corners made round.
std::optional<Hit> sweep(Circle moving, Vec2 motion, Box still) {
    const auto [from, radius] = moving;
    if (radius == 0) return sweep(moving.bounds(), motion, still);
    if (overlaps(moving, still)) return Hit{0, shortest_way_out(from, still)};
    const Vec2 reach{radius, radius};
    const auto entry = cast_at_box(motion, still.corner() - from - reach, far_corner(still) - from + reach);
    if (!entry) return std::nullopt;

    const Vec2 point = from + motion * entry->time;
    const Vec2 nearest = still.nearest(point);
    if (nearest.x != point.x && nearest.y != point.y) return cast_at_circle(from, motion, {nearest, radius});
    return Hit{entry->time, shortest_way_out(point, still)};
}

std::optional<Hit> sweep(Circle moving, Vec2 motion, Circle still) {
    return sweep(Circle{moving.centre, moving.radius + still.radius}, motion, Box::around(still.centre, {}));
}

// Gaps are taken between the very edges that `overlaps` compares, so that rounding never makes the two
// disagree.
std::optional<Hit> sweep(Box moving, Vec2 motion, Box still) {
    if (overlaps(moving, still)) {
        return Hit{0, shortest_way_out(moving.centre(), still.grown(moving.size() / 2))};
    }
    return cast_at_box(motion, still.corner() - far_corner(moving), far_corner(still) - moving.corner());
}

}  // namespace arcade
