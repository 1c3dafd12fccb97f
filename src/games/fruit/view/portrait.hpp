#pragma once

#include "games/fruit/view/looks.hpp"

// Every picture of a fruit, on the field or off it, is drawn from here.
namespace arcade::fruit {

enum class Expression : std::uint8_t { content, blink, falling, grin, wince, dazed };

struct Pose {
    Circle shape;  ///< Its radius must be one of a few, since each is rasterised. Animate with `scale`.
    float angle = 0;
    float scale = 1;
    float squash = 0;  ///< Wider and lower by this share, about its foot.
    Expression expression = Expression::content;
    Vec2 gaze;  ///< No longer than 1.
    gfx::Color tint = gfx::white;
};

/// Built-in art, or a player's photo in a rim of that art's colour. It points into its theme.
struct Portrait {
    const Look* look;
    const gfx::Photo* photo = nullptr;
};

[[nodiscard]] Portrait portrait_of(const Theme& theme, int picture);

void draw_portrait(const gfx::Canvas& canvas, Portrait portrait, const Pose& pose);

}  // namespace arcade::fruit
