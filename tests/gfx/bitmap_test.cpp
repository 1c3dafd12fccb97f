#include "arcade/gfx/bitmap.hpp"

#include <cmath>
#include <numbers>

#include "arcade/core/random.hpp"
#include "support/catch.hpp"

namespace arcade::gfx {
namespace {

constexpr Color red = rgb(0xff0000);
constexpr int quarters_per_pixel = 4;

double painted_area(const Bitmap& bitmap) {
    double area = 0;
    for (const Color pixel : bitmap.pixels()) area += pixel.alpha / 255.0;
    return area;
}

/// The largest difference in any channel.
int difference(Color a, Color b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue),
                     std::abs(a.alpha - b.alpha)});
}

TEST_CASE("A shape covers the area of a box with round corners") {
    Random random(11);
    for (int trial = 0; trial < 60; ++trial) {
        const PixelSize size{1 + random.below(60), 1 + random.below(60)};
        const int asked = trial % 4 == 0 ? 0 : random.below(40);
        const double radius = std::min({2 * asked, size.width, size.height}) / 2.0;
        const Bitmap bitmap = paint_shape({red, red, {}, asked * quarters_per_pixel}, size);
        const double area = size.width * size.height - (4 - std::numbers::pi) * radius * radius;
        // Smoothing estimates the cover of each pixel on the curves; straight sides are exact.
        const double curved_pixels = 2 * std::numbers::pi * radius;
        REQUIRE(painted_area(bitmap) == Approx(area).margin(std::sqrt(curved_pixels) / 5));
    }
}

TEST_CASE("A border lies inside the edge, and a gradient runs from top to bottom") {
    const Bitmap bitmap = paint_shape({black, white, red, 0, 3 * quarters_per_pixel}, {30, 100});
    for (const int x : {0, 2, 27, 29}) CHECK(bitmap.at(x, 50) == red);
    for (const int y : {0, 2, 97, 99}) CHECK(bitmap.at(15, y) == red);
    CHECK(difference(bitmap.at(3, 50), rgb(0x808080)) <= 1);
    CHECK(difference(bitmap.at(15, 3), black) < 12);
    CHECK(difference(bitmap.at(15, 96), white) < 12);
}

TEST_CASE("A ring is hollow and of one colour") {
    const Bitmap ring = paint_shape({{}, {}, red, 20 * quarters_per_pixel, 2 * quarters_per_pixel}, {40, 40});
    CHECK(painted_area(ring) == Approx(std::numbers::pi * (20 * 20 - 18 * 18)).epsilon(0.02));
    CHECK(std::ranges::all_of(ring.pixels(), [](Color pixel) { return pixel.with_alpha(1) == red; }));
}

TEST_CASE("A glow fades steadily from its centre to nothing") {
    const Bitmap glow =
        paint_shape({red, red, {}, 20 * quarters_per_pixel, 0, 20 * quarters_per_pixel}, {40, 40});
    CHECK(glow.at(0, 20).alpha <= 1);
    CHECK(glow.at(19, 20).alpha >= 250);
    for (int x = 1; x < 20; ++x) REQUIRE(glow.at(x, 20).alpha > glow.at(x - 1, 20).alpha);
}

}  // namespace
}  // namespace arcade::gfx
