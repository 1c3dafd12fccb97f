#include "arcade/core/collision.hpp"

#include "core/shapes.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

constexpr Box brick{0, 0, 40, 20};
constexpr double rounding = 0.002;

void require_hit(const std::optional<Hit>& found, float time, Vec2 normal) {
    REQUIRE(found);
    const Hit hit = found.value_or(Hit{});
    CHECK(hit.time == Approx(time).margin(1e-6));
    CHECK(length(hit.normal - normal) < 1e-5);
}

/// The least distance during the motion up to `until`. It is convex in time, so thirds close in on it.
template <class Moving, class Still>
double closest_approach(Moving moving, Vec2 motion, Still still, float until) {
    const auto distance_at = [&](float time) { return distance(moving.moved(motion * time), still); };
    float from = 0;
    for (int step = 0; step < 40; ++step) {
        const float third = (until - from) / 3;
        if (distance_at(from + third) < distance_at(until - third)) {
            until -= third;
        } else {
            from += third;
        }
    }
    return distance_at(from);
}

TEST_CASE("Shapes overlap exactly when the distance between them is negative") {
    for_random_pairs(3000, [](auto a, auto b, Random&) {
        if (std::abs(distance(a, b)) < rounding) return;
        REQUIRE(overlaps(a, b) == (distance(a, b) < 0));
        REQUIRE(overlaps(b, a) == overlaps(a, b));
    });
}

TEST_CASE("Shapes that touch do not overlap") {
    CHECK_FALSE(overlaps(brick, brick.moved({40, 0})));
    CHECK_FALSE(overlaps(brick, brick.moved({0, -20})));
    CHECK_FALSE(overlaps(Circle{{20, 25}, 5}, brick));
    CHECK_FALSE(overlaps(Circle{{-3, -4}, 5}, brick));
    CHECK_FALSE(overlaps(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));
}

TEST_CASE("A shape that touches another may slide along it or leave, but not press in") {
    constexpr Circle ball{{20, -5}, 5};
    constexpr Box lid{10, -10, 10, 10};
    for (const Vec2 motion : {Vec2{0, 0}, Vec2{50, 0}, Vec2{-50, 0}, Vec2{3, -1}}) {
        CHECK_FALSE(sweep(ball, motion, brick));
        CHECK_FALSE(sweep(lid, motion, brick));
        CHECK_FALSE(sweep(ball, motion, Circle{{20, 10}, 10}));
    }
    require_hit(sweep(ball, {3, 1}, brick), 0, {0, -1});
    require_hit(sweep(lid, {3, 1}, brick), 0, {0, -1});
}

TEST_CASE("Grazing is no hit") {
    CHECK_FALSE(sweep(Circle{{-50, -5}, 5}, {200, 0}, brick));
    CHECK_FALSE(sweep(Circle{{-50, -8}, 5}, {200, 0}, Circle{{0, 0}, 3}));
    CHECK_FALSE(sweep(Box{-20, 0, 10, 10}, {20, -20}, brick));
}

TEST_CASE("A hit has the time of contact and the normal of the side that was met") {
    require_hit(sweep(Circle{{-15, 10}, 5}, {20, 0}, brick), 0.5F, {-1, 0});
    require_hit(sweep(Circle{{20, 30}, 5}, {4, -20}, brick), 0.25F, {0, 1});
    require_hit(sweep(Box{50, 0, 10, 10}, {-40, 4}, brick), 0.25F, {1, 0});
    require_hit(sweep(Circle{{0, -20}, 2}, {0, 30}, Circle{{0, 0}, 3}), 0.5F, {0, -1});
}

TEST_CASE("A motion that ends just touching is no hit") {
    CHECK_FALSE(sweep(Circle{{-15, 10}, 5}, {10, 0}, brick));
    CHECK_FALSE(sweep(Circle{{-3, -14}, 5}, {0, 10}, brick));
    CHECK_FALSE(sweep(Box{0, -12, 10, 10}, {0, 2}, brick));
}

TEST_CASE("To a ball, corners are round") {
    require_hit(sweep(Circle{{-3, -14}, 5}, {0, 20}, brick), 0.5F, {-0.6F, -0.8F});
    CHECK_FALSE(sweep(Circle{{-14, 6}, 5}, {20, -20}, brick));
}

TEST_CASE("Shapes that overlap hit at once, and the normal is the shortest way out") {
    require_hit(sweep(Circle{{38, 10}, 5}, {}, brick), 0, {1, 0});
    require_hit(sweep(Circle{{20, -2}, 5}, {0, -9}, brick), 0, {0, -1});
    require_hit(sweep(Box{10, 18, 10, 10}, {5, 0}, brick), 0, {0, 1});
    const Circle twin{{7, 7}, 5};
    CHECK(length(sweep(twin, {}, twin).value_or(Hit{}).normal) == Approx(1));
}

TEST_CASE("Nothing tunnels through a thin wall at any speed") {
    constexpr Box wall{100, -1000, 0.01F, 2000};
    for (const float speed : {101.F, 1e3F, 1e5F, 1e7F}) {
        require_hit(sweep(Circle{{0, 0}, 0.5F}, {speed, 1}, wall), 99.5F / speed, {-1, 0});
        require_hit(sweep(Box{0, 0, 1, 1}, {speed, 1}, wall), 99 / speed, {-1, 0});
        require_hit(sweep(Circle{{0, 0}, 0.5F}, {speed, 0}, Circle{{100, 0}, 0.5F}), 99 / speed, {-1, 0});
    }
}

TEST_CASE("A sweep finds the first contact that a search finds, and a unit normal that leads away") {
    int hits = 0;
    for_random_pairs(4000, [&](auto moving, auto still, Random& random) {
        Vec2 motion = any_point(random, random.chance(0.5F) ? 40 : 600);
        if (random.chance(0.2F)) (random.chance(0.5F) ? motion.x : motion.y) = 0;
        if (overlaps(moving, still)) return;
        const auto hit = sweep(moving, motion, still);
        REQUIRE(closest_approach(moving, motion, still, hit ? hit->time : 1) > -rounding);
        if (!hit) return;
        ++hits;
        const auto contact = moving.moved(motion * hit->time);
        REQUIRE((hit->time >= 0 && hit->time < 1));
        REQUIRE(distance(contact, still) < rounding);
        REQUIRE(length(hit->normal) == Approx(1));
        REQUIRE(distance(contact.moved(hit->normal), still) == Approx(1).margin(rounding));
    });
    CHECK(hits > 500);
}

TEST_CASE("Whatever the rounding at a contact, a sweep from there agrees with the overlap test") {
    for_random_pairs(6000, [](auto moving, auto still, Random& random) {
        const Vec2 motion = any_point(random, 150);
        const auto hit = sweep(moving, motion, still);
        if (!hit || overlaps(moving, still)) return;
        const auto contact = moving.moved(motion * hit->time);
        const Vec2 bounce = motion - hit->normal * (2 * dot(motion, hit->normal));
        REQUIRE(sweep(contact, bounce, still).has_value() == overlaps(contact, still));
        REQUIRE(sweep(contact, {}, still).has_value() == overlaps(contact, still));

        const Hit onward = sweep(contact, motion, still).value_or(Hit{1, {}});
        REQUIRE(onward.time < 0.001F);
        REQUIRE(dot(onward.normal, hit->normal) > 0.99F);
    });
}

}  // namespace
}  // namespace arcade::testing
