#include "arcade/ui/layout.hpp"

#include "arcade/core/random.hpp"
#include "support/catch.hpp"

namespace arcade::ui {
namespace {

TEST_CASE("A unit is a point in a 1280x720 window, and grows with the window and its density") {
    CHECK(pixels_per_unit({1280, 720}) == 1);
    CHECK(pixels_per_unit({800, 600}) == 1);
    CHECK(pixels_per_unit({1920, 1080}) == 1.5F);
    CHECK(pixels_per_unit({1600, 1200, 2}) == 2);
    CHECK(page_bounds({3840, 2160}) == Box{0, 0, 1280, 720});
}

TEST_CASE("A page has its window's shape, and never less than 480 units either way") {
    Random random(13);
    for (int trial = 0; trial < 1000; ++trial) {
        const Viewport window{100 + random.below(4000), 100 + random.below(4000), random.between(1, 3)};
        const Box page = page_bounds(window);
        REQUIRE(std::min(page.width, page.height) > 479.99F);
        REQUIRE(page.width / page.height == Approx(1.0 * window.width / window.height));
    }
}

TEST_CASE("A cut takes a strip and its spacing off the box") {
    Box box{100, 200, 300, 400};
    CHECK(cut_top(box, 40) == Box{100, 200, 300, 40});
    CHECK(cut_bottom(box, 50, 0) == Box{100, 550, 300, 50});
    CHECK(cut_left(box, 20, 5) == Box{100, 250, 20, 300});
    CHECK(cut_right(box, 30) == Box{370, 250, 30, 300});
    CHECK(box == Box{125, 250, 235, 300});
}

TEST_CASE("A grid's cells go across and then down, and fill its box") {
    const Grid grid{{5, 5, 320, 110}, 3, 2};
    CHECK(grid[0] == Box{5, 5, 100, 50});
    CHECK(grid[2] == Box{225, 5, 100, 50});
    CHECK(grid[3] == Box{5, 65, 100, 50});
    CHECK(united(grid[0], grid[5]) == grid.box);
}

TEST_CASE("Centring keeps what fits of a size, and fitting keeps a shape") {
    constexpr Box room{10, 10, 200, 100};
    CHECK(centred({50, 500}, room) == Box{85, 10, 50, 100});
    CHECK(fitted({1, 2}, room) == Box{85, 10, 50, 100});
    CHECK(fitted({800, 200}, room) == Box{10, 35, 200, 50});
}

}  // namespace
}  // namespace arcade::ui
