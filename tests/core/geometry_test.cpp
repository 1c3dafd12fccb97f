#include "arcade/core/geometry.hpp"

#include "support/catch.hpp"

namespace arcade {
namespace {

TEST_CASE("Normalising and limiting keep a vector's direction, and zero stays zero") {
    CHECK(normalized({3, -4}) == Vec2{0.6F, -0.8F});
    CHECK(normalized({}) == Vec2{});
    CHECK(limited({6, 8}, 5) == Vec2{3, 4});
    CHECK(limited({6, 8}, 20) == Vec2{6, 8});
    CHECK(limited({}, 0) == Vec2{});
}

TEST_CASE("A box contains its edges, grows about its centre and unites with another") {
    constexpr Box box{10, 20, 30, 40};
    CHECK(box.contains({40, 60}));
    CHECK_FALSE(box.contains({40.1F, 60}));
    CHECK(box.nearest({0, 33}) == Vec2{10, 33});
    CHECK(box.grown(-5) == Box::around(box.centre(), {20, 30}));
    CHECK(united(box, Circle{{0, 70}, 5}.bounds()) == Box{-5, 20, 45, 55});
}

}  // namespace
}  // namespace arcade
