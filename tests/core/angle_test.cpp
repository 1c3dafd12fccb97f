#include "arcade/core/angle.hpp"

#include <cmath>

#include "core/shapes.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

TEST_CASE("Sine and cosine match the standard library's to a float's precision") {
    const float reach = GENERATE(0.01F, 7.F, 100'000.F);
    Random random(3);
    for (int trial = 0; trial < 2000; ++trial) {
        const float angle = random.between(-reach, reach);
        REQUIRE(std::abs(sine(angle) - std::sin(double{angle})) < 1e-7);
        REQUIRE(std::abs(cosine(angle) - std::cos(double{angle})) < 1e-7);
    }
}

TEST_CASE("The angle of a vector matches the standard library's") {
    Random random(4);
    for (int trial = 0; trial < 4000; ++trial) {
        const Vec2 v = any_point(random, 500);
        REQUIRE(std::abs(angle_of(v) - std::atan2(double{v.y}, double{v.x})) < 3e-7);
    }
}

TEST_CASE("Angles run clockwise on screen from the right") {
    CHECK(direction(0) == Vec2{1, 0});
    CHECK(angle_of({0, 5}) == quarter_turn);
    CHECK(angle_of({-5, 0}) == half_turn);
    CHECK(angle_of({0, -5}) == -quarter_turn);
    CHECK(angle_of({}) == 0);
    CHECK(length(rotated({3, 4}, quarter_turn) - Vec2{-4, 3}) < 1e-6);
}

}  // namespace
}  // namespace arcade::testing
