#include <format>
#include <numbers>
#include <thread>

#include "arcade/core/random.hpp"
#include "platform/paint_job.hpp"
#include "platform/svg.hpp"
#include "support/catch.hpp"

namespace arcade::platform {
namespace {

/// In a view of 100 by 100.
gfx::Bitmap picture_of(std::string_view elements, gfx::PixelSize size = {100, 100}) {
    const std::string svg = std::format(R"(<svg viewBox="0 0 100 100">{}</svg>)", elements);
    const assets::File file{"test", svg};
    return rasterise({&file}, size);
}

double covered_area(const gfx::Bitmap& bitmap) {
    double area = 0;
    for (const gfx::Color pixel : bitmap.pixels()) area += pixel.alpha / 255.0;
    return area;
}

}  // namespace

TEST_CASE("A triangle covers its area, across any number of bands") {
    Random random(5);
    for (int trial = 0; trial < 20; ++trial) {
        const gfx::PixelSize size{50 + random.below(700), 50 + random.below(700)};
        std::array<int, 6> at{};
        for (int& value : at) value = random.below(101);
        const double share =
            std::abs((at[2] - at[0]) * (at[5] - at[1]) - (at[4] - at[0]) * (at[3] - at[1])) / 2e4;
        const std::string triangle =
            std::format(R"(<path d="M{} {} {} {} {} {}z"/>)", at[0], at[1], at[2], at[3], at[4], at[5]);
        REQUIRE(covered_area(picture_of(triangle, size)) ==
                Approx(share * size.width * size.height).margin(8));
    }
}

TEST_CASE("Shapes, strokes and dashes cover what geometry says") {
    constexpr double pi = std::numbers::pi;
    const auto [element, area] = GENERATE_COPY(table<const char*, double>({
        {R"(<ellipse cx="50" cy="50" rx="40" ry="30"/>)", pi * 1200},
        {R"(<circle r="60"/>)", pi * 900},
        {R"(<rect x="5" y="5" width="80" height="40" rx="10"/>)", 3200 - (4 - pi) * 100},
        {R"(<path d="M10 50a40 40 0 0 1 80 0z"/>)", pi * 800},
        {R"(<path d="M0 0h60v60H0zm10 10h40v40H10z" fill-rule="evenodd"/>)", 2000},
        {R"(<path d="M20 50H80" stroke="#ffffff" stroke-width="20" stroke-linecap="round"/>)",
         1200 + pi * 100},
        {R"(<path d="M0 50H100" stroke="#ffffff" stroke-width="4" stroke-dasharray="15 10"/>)", 240},
        {R"svg(<g transform="scale(2)" opacity="0.5"><rect width="10" height="20" opacity="0.4"/></g>)svg",
         160},
    }));
    INFO(element);
    CHECK(covered_area(picture_of(element)) == Approx(area).epsilon(0.01));
}

TEST_CASE("Art that is letterboxed or cropped keeps its shape") {
    const assets::File square{"square",
                              R"(<svg viewBox="0 0 10 10"><rect x="4" y="4" width="2" height="2"/></svg>)"};
    const gfx::PixelSize size = GENERATE(gfx::PixelSize{200, 50}, gfx::PixelSize{50, 200});
    CHECK(covered_area(rasterise({&square, gfx::Fit::contain}, size)) == Approx(10 * 10));
    CHECK(covered_area(rasterise({&square, gfx::Fit::cover}, size)) == Approx(40 * 40));
}

TEST_CASE("A colour keeps its hue where it is faint") {
    const gfx::Bitmap disc = picture_of(R"(<circle cx="50" cy="50" r="33" fill="#ff00ff" opacity="0.6"/>)");
    CHECK(disc.at(50, 50) == gfx::rgb(0xff00ff).with_alpha(0.6F));
    CHECK(std::ranges::all_of(disc.pixels(), [](gfx::Color pixel) {
        return pixel.alpha == 0 || pixel.with_alpha(1) == gfx::rgb(0xff00ff);
    }));
}

TEST_CASE("Art that cannot be drawn is refused, not left out") {
    const char* element =
        GENERATE("<text>A</text>", R"(<circle r="5" filter="blur"/>)", R"(<circle r="5" fill="red"/>)",
                 R"(<circle r="5em"/>)", R"svg(<circle r="5" fill="url(#later)"/>)svg",
                 R"(<path d="M1 1 L2"/>)", R"(<path d="M1 1 2 2Z 3"/>)", R"svg(<g transform="turn(3)"/>)svg",
                 R"(<path d="M0 0H9" stroke-dasharray="0 0"/>)", "<g>", R"(<defs><circle r="5"/></defs>)",
                 R"(<linearGradient id="a"><stop stop-color="#ffffff"/></linearGradient>)");
    INFO(element);
    CHECK_THROWS_AS(picture_of(element), std::invalid_argument);
}

TEST_CASE("Threads that share a picture paint what one would") {
    const gfx::ArtSource art{&assets::get("art/", "shell/backdrop"), gfx::Fit::cover};
    const gfx::PixelSize size{1280, 720};
    PaintJob job({art, size});
    std::vector<std::jthread> others(3);
    for (std::jthread& other : others) other = std::jthread([&] { job.work(); });
    CHECK(std::ranges::equal(job.take().pixels(), painted(band_painter(art, size), size).pixels()));
}

TEST_CASE("A failure on a worker reaches whoever takes the picture") {
    const assets::File broken{"broken", "<svg"};
    PaintJob job({gfx::ArtSource{&broken}, {600, 600}});
    std::thread([&] { job.work(); }).join();
    CHECK(job.is_done());
    CHECK_THROWS_AS(job.take(), std::invalid_argument);
}

}  // namespace arcade::platform
