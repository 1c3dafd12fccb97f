#include "arcade/core/geometry.hpp"
#include "arcade/gfx/bitmap.hpp"
#include "arcade/gfx/easing.hpp"

namespace arcade::gfx {
namespace {

float from_quarters(int quarters) {
    return static_cast<float>(quarters) / 4;
}

/// How far `point` lies inside a box of `half` size with round corners; both are taken from its centre.
float depth_inside(Vec2 point, Vec2 half, float radius) {
    const Vec2 beyond{std::abs(point.x) - half.x + radius, std::abs(point.y) - half.y + radius};
    const float outside = length({std::max(beyond.x, 0.F), std::max(beyond.y, 0.F)});
    return radius - outside - std::min(std::max(beyond.x, beyond.y), 0.F);
}

Color shade(const ShapeSource& shape, Color fill, float depth) {
    if (shape.border > 0) {
        // A clear fill takes the border's colour, or the ring's inner edge would be fringed.
        if (fill.alpha == 0) fill = shape.border_color.with_alpha(0);
        fill = blended(shape.border_color, fill, depth - from_quarters(shape.border) + 0.5F);
    }
    const float coverage =
        shape.blur > 0 ? ease_in_out(progress(depth, from_quarters(shape.blur))) : progress(depth + 0.5F, 1);
    return fill.with_alpha(coverage * static_cast<float>(fill.alpha) / 255);
}

}  // namespace

Bitmap paint_shape(const ShapeSource& shape, PixelSize size) {
    Bitmap bitmap(size);
    const Vec2 half{static_cast<float>(size.width) / 2, static_cast<float>(size.height) / 2};
    const float radius = std::min({from_quarters(shape.radius), half.x, half.y});
    const int varying_columns =
        std::min(std::max({shape.radius, shape.border, shape.blur}) / 4 + 2, (size.width + 1) / 2);
    for (int y = 0; y < size.height; ++y) {
        const float row = static_cast<float>(y) + 0.5F;
        const Color fill = blended(shape.top, shape.bottom, row / (2 * half.y));
        Color color;
        for (int x = 0; x < varying_columns; ++x) {
            color = shade(shape, fill,
                          depth_inside(Vec2{static_cast<float>(x) + 0.5F, row} - half, half, radius));
            bitmap.at(x, y) = bitmap.at(size.width - 1 - x, y) = color;
        }
        for (int x = varying_columns; x < size.width - varying_columns; ++x) bitmap.at(x, y) = color;
    }
    return bitmap;
}

}  // namespace arcade::gfx
