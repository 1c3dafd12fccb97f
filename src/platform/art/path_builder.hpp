#pragma once

#include <initializer_list>

#include "platform/art/drawing.hpp"

namespace arcade::platform::art {

/// Part of an ellipse, as SVG describes it.
struct Arc {
    Vec2 radii;
    float degrees_turned = 0;
    bool is_long = false;
    bool is_clockwise = true;
    Vec2 end;
};

class PathBuilder {
public:
    void move_to(Vec2 point);
    void line_to(Vec2 point) { add(point, agg::path_cmd_line_to); }
    /// One or two control points, and then the end.
    void curve_through(std::initializer_list<Vec2> points);
    void arc(const Arc& arc);
    void close();

    [[nodiscard]] Vec2 end() const { return end_; }
    /// The control point that goes on smoothly from the last segment, if that was a curve of this `command`.
    [[nodiscard]] Vec2 mirrored_control(unsigned command) const;
    [[nodiscard]] Path finished() && { return std::move(path_); }

private:
    void add(Vec2 point, unsigned command);

    Path path_;
    Vec2 start_;
    Vec2 end_;
    Vec2 control_;
    unsigned last_command_ = agg::path_cmd_stop;
};

[[nodiscard]] Path rounded_box(Box box, Vec2 radii);
[[nodiscard]] Path ellipse(Vec2 centre, Vec2 radii);

}  // namespace arcade::platform::art
