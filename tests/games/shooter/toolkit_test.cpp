#include <array>
#include <map>

#include "arcade/core/random.hpp"
#include "games/shooter/rules/hit_shape.hpp"
#include "games/shooter/rules/path.hpp"
#include "games/shooter/rules/pattern.hpp"
#include "games/shooter/rules/targets.hpp"
#include "support/catch.hpp"

namespace arcade::shooter {
namespace {

constexpr auto thin_wing = std::to_array<HitPart>({Box{-40, -1, 80, 2}, Circle{{0, 10}, 8}});
constexpr Box toolkit_range{-100, -100, 200, 200};

struct Wing {
    Vec2 at;
    Vec2 velocity;

    [[nodiscard]] static bool is_in_play() { return true; }
    [[nodiscard]] Body body() const { return {thin_wing, at}; }
};

struct StillBoss {
    Vec2 at;

    [[nodiscard]] static Vec2 velocity() { return {}; }
    [[nodiscard]] Body body() const { return {thin_wing, at}; }
};

Targets targets_of(const std::vector<Wing>& wings, StillBoss boss) {
    Targets targets(wings.size());
    targets.gather(wings, &boss);
    return targets;
}

}  // namespace

TEST_CASE("a shot hits what lies first in its way, boss or enemy, whichever came on first") {
    Random random(2);
    for (int trial = 0; trial < 200; ++trial) {
        std::map<float, Targets::Id, std::greater<>> nearest_first;
        std::vector<Wing> wings(4);
        for (std::size_t index = 0; index < wings.size(); ++index) {
            wings[index].at.y = random.between(20, 280);
            nearest_first[wings[index].at.y] = index;
        }
        const StillBoss boss{{0, random.between(20, 280)}};
        nearest_first[boss.at.y] = std::nullopt;

        Targets targets = targets_of(wings, boss);
        for (const auto& [y, id] : nearest_first) {
            const Targets::Hit hit = targets.first_hit({{30, 0}, 1}, {0, -300}).value();
            CHECK(hit.enemy == id);
            CHECK(hit.at.y == Approx(y + 2).margin(0.01));
            targets.remove(id);
        }
        CHECK_FALSE(targets.first_hit({{30, 0}, 1}, {0, -300}));
    }
}

TEST_CASE("a shot hits an enemy that crossed its path in the tick, and misses one that came too late") {
    const auto hits = [](Wing wing) {
        return targets_of({wing}, {{900, 0}}).first_hit({{30, 0}, 1}, {0, -40}).has_value();
    };
    CHECK(hits({{0, 60}, {0, 90}}));
    CHECK_FALSE(hits({{0, 36}, {200, 0}}));
}

TEST_CASE("a homing shot turns to the nearest target in its area, or else flies up the field") {
    const Targets targets = targets_of({{{-90, 0}}, {{0, 30}}}, {{60, 0}});
    CHECK(targets.way_to_nearest({}, toolkit_range) == Vec2{0, 1});
    CHECK(targets.way_to_nearest({}, {-100, -100, 200, 110}) == Vec2{1, 0});
    CHECK(targets.way_to_nearest({}, {-9, -9, 18, 18}) == Vec2{0, -1});
}

TEST_CASE("no shot is fast enough to pass through a wing") {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const float x = random.between(-39, 39);
        const float speed = random.between(60, 900);
        CHECK(Body{thin_wing, {}}.first_contact({{x, 50}, 1}, {0, -speed}));
    }
}

TEST_CASE("a shot meets the nearest part, and not the air between parts") {
    const Body body{thin_wing, {100, 100}};
    CHECK(body.first_contact({{100, 140}, 2}, {0, -100}).value_or(0) == Approx(0.2));
    CHECK_FALSE(body.touches({{125, 112}, 2}));
}

TEST_CASE("a hit shape turns with its sprite, within its reach") {
    const Body body{thin_wing, {}, quarter_turn};
    CHECK(body.touches({{0, 35}, 1}));
    CHECK(body.touches({{-14, 0}, 1}));
    CHECK_FALSE(body.touches({{35, 0}, 1}));
    CHECK(body.reach().radius == Approx(40).margin(0.1));
}

TEST_CASE("a path meets each waypoint on time, halts at a repeated one, and never jumps") {
    constexpr auto path = std::to_array<Waypoint>(
        {{0, {0, 0}}, {50, {0, 100}}, {90, {0, 100}}, {140, {80, 150}}, {200, {0, 300}}});
    for (const Waypoint& waypoint : path) CHECK(place_on(path, waypoint.tick) == waypoint.at);
    CHECK(place_on(path, 63) == Vec2{0, 100});
    CHECK(place_on(path, 999) == path.back().at);
    for (int tick = 0; tick < 200; ++tick) CHECK(length(place_on(path, tick + 1) - place_on(path, tick)) < 4);
}

TEST_CASE("a full pool keeps the shots in flight, and forgets those out of range") {
    ShotPool<int> pool(2, toolkit_range);
    pool.add({.kind = 1, .velocity = {150, 0}});
    pool.add({.kind = 2, .velocity = {1, 0}, .pull = {0, 2}});
    pool.add({.kind = 3});
    pool.advance();
    REQUIRE(pool.all().size() == 1);
    CHECK(pool.all().front().kind == 2);
    CHECK(pool.all().front().at == Vec2{1, 2});
}

TEST_CASE("a fan is centred on its heading, and a ring is balanced") {
    ShotPool<int> pool(32, toolkit_range);
    emit(pool, 0, {}, 1, {.count = 3, .gap = 0.25F, .speed = 2});
    CHECK(angle_of(pool.all()[0].velocity) == Approx(0.75).margin(0.001));
    CHECK(angle_of(pool.all()[2].velocity) == Approx(1.25).margin(0.001));

    pool.clear();
    emit(pool, 0, {}, 1, Pattern::ring(7, 2));
    Vec2 sum;
    for (const Shot<int>& shot : pool.all()) sum += shot.velocity;
    CHECK(pool.all().size() == 7);
    CHECK(length(sum) < 0.01F);
}

}  // namespace arcade::shooter
