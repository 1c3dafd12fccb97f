#pragma once

#include "games/shooter/rules/hit_shape.hpp"
#include "platform/svg.hpp"

namespace arcade::testing {

struct ShapeFit {
    float covered = 0;  ///< The share of the sprite's opaque pixels that the shape holds.
    float air = 0;      ///< The share of the shape that holds none.
};

/// How well `shape` fits `art`, drawn at `size` about the shape's centre.
inline ShapeFit fit_of(std::string_view art, Vec2 size, shooter::HitShape shape) {
    constexpr float pixels_per_unit = 2;
    const gfx::PixelSize pixels{static_cast<int>(size.x * pixels_per_unit),
                                static_cast<int>(size.y * pixels_per_unit)};
    const gfx::Bitmap bitmap = platform::rasterise({&assets::get("art/", art)}, pixels);
    const shooter::Body body{shape, size / 2};
    // The margin takes in whatever part of the shape juts out of the picture.
    const auto margin =
        static_cast<int>(std::max(0.F, body.reach().radius - std::min(size.x, size.y) / 2) * pixels_per_unit);
    float opaque = 0;
    float inside = 0;
    float both = 0;
    for (int y = -margin; y < pixels.height + margin; ++y) {
        for (int x = -margin; x < pixels.width + margin; ++x) {
            const bool is_opaque =
                x >= 0 && y >= 0 && x < pixels.width && y < pixels.height && bitmap.at(x, y).alpha >= 128;
            const Vec2 point =
                Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} / pixels_per_unit;
            const bool is_inside = body.touches({point, 0.01F});
            opaque += is_opaque ? 1 : 0;
            inside += is_inside ? 1 : 0;
            both += is_opaque && is_inside ? 1 : 0;
        }
    }
    return {both / opaque, 1 - both / inside};
}

}  // namespace arcade::testing
