#include "platform/art/path_builder.hpp"

#include <array>

#include <agg_bezier_arc.h>

namespace arcade::platform::art {
namespace {

/// It is rounded from `at + before` to `at + after`.
struct Corner {
    Vec2 at;
    Vec2 before;
    Vec2 after;
};

using Corners = std::array<Corner, 4>;

/// Clockwise from the top right.
Corners corners_of(Box box, Vec2 radii) {
    const Vec2 across{std::min(radii.x, box.width / 2), 0};
    const Vec2 down{0, std::min(radii.y, box.height / 2)};
    return {{{{box.right(), box.y}, -across, down},
             {{box.right(), box.bottom()}, -down, -across},
             {{box.x, box.bottom()}, across, -down},
             {box.corner(), down, across}}};
}

Path outline(const Corners& corners) {
    // How near to the corner the control points lie that make a quarter of a circle, in radii.
    constexpr float gap = 0.4477152F;
    PathBuilder path;
    path.move_to(corners.back().at + corners.back().after);
    for (const auto& [at, before, after] : corners) {
        path.line_to(at + before);
        if (before != after) path.curve_through({at + before * gap, at + after * gap, at + after});
    }
    path.close();
    return std::move(path).finished();
}

}  // namespace

void PathBuilder::move_to(Vec2 point) {
    start_ = end_ = point;
    last_command_ = agg::path_cmd_stop;
}

void PathBuilder::curve_through(std::initializer_list<Vec2> points) {
    for (const Vec2 point : points)
        add(point, points.size() == 2 ? agg::path_cmd_curve3 : agg::path_cmd_curve4);
}

void PathBuilder::arc(const Arc& arc) {
    if (arc.radii.x != 0 && arc.radii.y != 0 && arc.end != end_) {
        const agg::bezier_arc_svg curves(end_.x, end_.y, arc.radii.x, arc.radii.y,
                                         agg::deg2rad(arc.degrees_turned), arc.is_long, arc.is_clockwise,
                                         arc.end.x, arc.end.y);
        const double* values = curves.vertices();
        const auto point = [values](unsigned at) {
            return Vec2{static_cast<float>(values[at]), static_cast<float>(values[at + 1])};
        };
        for (unsigned at = 2; at + 6 <= curves.num_vertices(); at += 6)
            curve_through({point(at), point(at + 2), point(at + 4)});
    }
    if (arc.end != end_) line_to(arc.end);
    control_ = end_;
}

void PathBuilder::close() {
    if (last_command_ != agg::path_cmd_stop)
        path_.emplace_back(0, 0, unsigned{agg::path_cmd_end_poly} | unsigned{agg::path_flags_close});
    move_to(start_);
}

Vec2 PathBuilder::mirrored_control(unsigned command) const {
    return last_command_ == command ? end_ * 2 - control_ : end_;
}

void PathBuilder::add(Vec2 point, unsigned command) {
    if (last_command_ == agg::path_cmd_stop) path_.emplace_back(end_.x, end_.y, agg::path_cmd_move_to);
    path_.emplace_back(point.x, point.y, command);
    control_ = end_;
    end_ = point;
    last_command_ = command;
}

Path rounded_box(Box box, Vec2 radii) {
    return outline(corners_of(box, radii));
}

Path ellipse(Vec2 centre, Vec2 radii) {
    // It starts on the right, which shows when it is dashed.
    Corners corners = corners_of(Box::around(centre, radii * 2), radii);
    std::ranges::rotate(corners, corners.begin() + 1);
    return outline(corners);
}

}  // namespace arcade::platform::art
