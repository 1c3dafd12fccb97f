#include "platform/raster.hpp"

#include "arcade/core/random.hpp"
#include "platform/paint_job.hpp"
#include "support/catch.hpp"

namespace arcade::platform {
namespace {

constexpr gfx::Color pure_red = gfx::rgb(0xff0000);

double inked_area(const Raster& raster) {
    double area = 0;
    for (const gfx::Color pixel : raster.bitmap().pixels()) area += pixel.alpha / 255.0;
    return area;
}

}  // namespace

TEST_CASE("A quarter turn is clockwise and a negative side mirrors, pixel for pixel") {
    Random random(10);
    gfx::Bitmap noise({6, 4});
    for (gfx::Color& pixel : noise.pixels()) pixel = gfx::rgb(static_cast<std::uint32_t>(random.next()));
    const Raster source(noise);
    const Raster turned(source, {.size = {6, 4}, .turn = gfx::Finish::steps_per_turn / 4});
    const Raster mirrored(source, {.size = {-6, 4}});
    CHECK(turned.is_opaque());
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 6; ++x) {
            REQUIRE(turned.bitmap().at(3 - y, x) == noise.at(x, y));
            REQUIRE(mirrored.bitmap().at(5 - x, y) == noise.at(x, y));
        }
    }
}

TEST_CASE("Turning and scaling cut nothing off and fringe no edge") {
    const Raster source(PaintJob({gfx::ShapeSource{pure_red, pure_red, {}, 24}, {31, 20}}).take());
    for (int turn = 0; turn < gfx::Finish::steps_per_turn; turn += 5) {
        const gfx::Finish finish{.size = {62, 30}, .turn = turn};
        const Raster result(source, finish);
        REQUIRE(result.bitmap().size() == finished_size(finish));
        REQUIRE(inked_area(result) == Approx(3 * inked_area(source)).epsilon(0.02));
        REQUIRE(std::ranges::all_of(result.bitmap().pixels(), [](gfx::Color c) { return c.red == c.alpha; }));
    }
}

TEST_CASE("Of a large picture that is mostly clear, all the ink is visited once, and little else") {
    Random random(12);
    gfx::Bitmap specks({700, 500});
    for (int count = 0; count < 40; ++count) specks.at(random.below(700), random.below(500)) = pure_red;
    const Raster raster(specks);
    const gfx::PixelRect part{33, 47, 601, 401};
    const auto specks_in = [&](gfx::PixelRect area) {
        int count = 0;
        for (int y = area.y; y < area.y + area.height; ++y) {
            for (int x = area.x; x < area.x + area.width; ++x) count += specks.at(x, y) == pure_red ? 1 : 0;
        }
        return count;
    };
    int found = 0;
    int visited = 0;
    raster.for_each_inked(part, [&](gfx::PixelRect area) {
        found += specks_in(area);
        visited += area.width * area.height;
    });
    CHECK(found > 0);
    CHECK(found == specks_in(part));
    CHECK(visited < part.width * part.height / 4);
}

TEST_CASE("A tint multiplies, alpha too, and a flash whitens only the colour") {
    gfx::Bitmap dot({1, 1});
    dot.at(0, 0) = premultiplied(gfx::rgb(0xc86432).with_alpha(0.8F));
    const auto with = [&](gfx::Color tint, std::uint8_t flash) {
        return Raster(Raster(dot), {.size = {1, 1}, .tint = tint, .flash = flash}).bitmap().at(0, 0);
    };
    CHECK(with(gfx::white, 0) == dot.at(0, 0));
    CHECK(with(gfx::rgb(0x80ff00).with_alpha(0.5F), 0) == premultiplied(gfx::rgb(0x646400).with_alpha(0.4F)));
    CHECK(with(pure_red, 255) == premultiplied(gfx::white.with_alpha(0.8F)));
}

}  // namespace arcade::platform
