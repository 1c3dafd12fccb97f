#pragma once

#include <string_view>

#include "arcade/gfx/canvas.hpp"

// Every picture of a fruit, on the field or off it, is drawn from here.
namespace arcade::fruit {

enum class Expression : std::uint8_t { content, blink, falling, grin, wince, dazed };

/// One level's art. Turning a bitmap costs by its area, so the lit body never turns; the rest does.
struct Look {
    std::string_view name;  ///< A phrase.
    std::string_view body;
    std::string_view stem;
    std::string_view markings;  ///< May be empty.
    std::string_view face;      ///< When it is content.
    gfx::Color juice;
};

[[nodiscard]] const Look& look_of(int level);

struct Pose {
    Circle shape;  ///< Its radius must be one of a few, since each is rasterised. Animate with `scale`.
    float angle = 0;
    float scale = 1;
    float squash = 0;  ///< Wider and lower by this share, about its foot.
    Expression expression = Expression::content;
    Vec2 gaze;  ///< No longer than 1.
    gfx::Color tint = gfx::white;
};

void draw_fruit(const gfx::Canvas& canvas, int level, const Pose& pose);

}  // namespace arcade::fruit
