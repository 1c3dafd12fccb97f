#include "arcade/core/geometry.hpp"
#include "arcade/gfx/bands.hpp"
#include "arcade/gfx/easing.hpp"
#include "gfx/shape_sides.hpp"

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

/// Each copy is twice as long as the last, which is several times as fast as a pixel at a time.
void repeat_first(std::span<Color> pixels) {
    for (std::size_t done = 1; done < pixels.size(); done *= 2)
        std::copy_n(pixels.begin(), std::min(done, pixels.size() - done), pixels.subspan(done).begin());
}

Color fill_of_row(const ShapeSource& shape, PixelSize size, int y) {
    return blended(shape.top, shape.bottom, (static_cast<float>(y) + 0.5F) / static_cast<float>(size.height));
}

/// How far in from the outline the colour can still change, in pixels.
int rim_of(const ShapeSource& shape) {
    return std::max(shape.border, shape.blur) / 4 + 2;
}

bool repeats_row_above(const ShapeSource& shape, PixelSize size, int y) {
    return std::min(y, size.height - y) > std::max(rim_of(shape), shape.radius / 4 + 2) &&
           fill_of_row(shape, size, y) == fill_of_row(shape, size, y - 1);
}

void paint_row(const ShapeSource& shape, PixelSize size, int y, std::span<Color> row) {
    const Vec2 half{static_cast<float>(size.width) / 2, static_cast<float>(size.height) / 2};
    const float radius = std::min({from_quarters(shape.radius), half.x, half.y});
    const int rim = rim_of(shape);
    const auto varying =
        static_cast<std::size_t>(std::min(side_width(shape, size.height), (size.width + 1) / 2));
    const Color fill = fill_of_row(shape, size, y);
    std::size_t x = 0;
    for (float depth = 0; x < varying && depth < static_cast<float>(rim); ++x) {
        depth = depth_inside(Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - half, half,
                             radius);
        row[x] = row[row.size() - 1 - x] = shade(shape, fill, depth);
    }
    repeat_first(row.subspan(x - 1, row.size() + 1 - 2 * x));
}

}  // namespace

int side_width(const ShapeSource& shape, int height) {
    return std::max(std::min(shape.radius / 4, height / 2) + 2, rim_of(shape));
}

BandPainter band_painter(const ShapeSource& shape) {
    return [shape](Band band) {
        Bitmap& bitmap = *band.bitmap;
        for (int y = band.top; y < band.bottom; ++y) {
            if (y > band.top && repeats_row_above(shape, bitmap.size(), y)) {
                std::copy_n(bitmap.row(y - 1).data(), bitmap.size().width, bitmap.row(y).data());
            } else {
                paint_row(shape, bitmap.size(), y, bitmap.row(y));
            }
        }
    };
}

Bitmap paint_shape(const ShapeSource& shape, PixelSize size) {
    return painted(band_painter(shape), size);
}

}  // namespace arcade::gfx
