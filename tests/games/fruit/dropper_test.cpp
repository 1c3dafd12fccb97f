#include <map>

#include "scenes.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

std::vector<int> levels_dropped(std::uint64_t seed, float x, int count) {
    Dropper dropper(classic, seed, {});
    std::vector<int> levels;
    while (dropper.drops() < count) {
        Pile pile(classic);
        Events events;
        while (pile.fruits().empty()) dropper.tick(click_at(x), pile, events);
        levels.push_back(pile.fruits().front().level);
    }
    return levels;
}

float held_x(const Rules& rules) {
    return rules.dropper().shape().centre.x;
}

TEST_CASE("the field is 480 by 800, and a radius is 2 + 2 x level percent of its width") {
    CHECK(Rules::field() == Vec2{480, 800});
    CHECK(classic.levels == 11);
    const std::array radii{19.2, 28.8, 38.4, 48.0, 57.6, 67.2, 76.8, 86.4, 96.0, 105.6, 115.2};
    for (int level = 1; const double radius : radii) CHECK(classic.radius(level++) == Approx(radius));
}

TEST_CASE("the held fruit is of level 1 to 5, with equal odds") {
    std::map<int, int> counts;
    for (const int level : levels_dropped(1, 240, 5000)) ++counts[level];
    REQUIRE(counts.size() == 5);
    for (int level = 1; level <= 5; ++level) CHECK(counts[level] == Approx(1000).margin(90));
}

TEST_CASE("the seed alone decides the order of drops") {
    CHECK(levels_dropped(7, 30, 40) == levels_dropped(7, 400, 40));
    CHECK(levels_dropped(7, 30, 40) != levels_dropped(8, 30, 40));
}

TEST_CASE("the held fruit drops, and the one shown as next takes its place") {
    Rules rules(Setup{.seed = GENERATE(1U, 2U, 3U, 4U)});
    const int held = rules.dropper().held();
    const int next = rules.dropper().next();
    rules.tick(click_at(240));
    CHECK(levels_in(rules) == std::vector{held});
    CHECK(rules.dropper().held() == next);
}

TEST_CASE("the held fruit hangs at y = 86 and touches nothing") {
    const int level = Rules(Setup{}).dropper().held();
    Rules rules(Setup{.fruits = {{level, {.at = {240, 86}}}}});
    run_ticks(rules, 90);
    CHECK(rules.dropper().shape().centre == Vec2{240, 86});
    CHECK(levels_in(rules) == std::vector{level});
    CHECK(rules.pile().fruits().front().now.at.x == Approx(240));
}

TEST_CASE("a click slides the fruit to that place, and then it falls, wherever the pointer goes next") {
    Rules rules(Setup{});
    rules.tick(click_at(400));
    CHECK(held_x(rules) > 240);
    CHECK(rules.pile().fruits().empty());
    run_ticks(rules, 20, {.pointer = Vec2{10, 10}});
    REQUIRE(rules.pile().fruits().size() == 1);
    CHECK(rules.pile().fruits().front().now.at.x == Approx(400));
    CHECK(rules.pile().fruits().front().now.at.y > 86);
}

TEST_CASE("pointing past a wall holds the fruit against it") {
    Rules rules(Setup{});
    const float radius = rules.dropper().shape().radius;
    run_ticks(rules, 20, {.pointer = Vec2{-500, 0}});
    CHECK(held_x(rules) == radius);
    run_ticks(rules, 20, {.pointer = Vec2{5000, 0}});
    CHECK(held_x(rules) == 480 - radius);
}

TEST_CASE("another fruit is ready 600 ms after a drop") {
    Rules rules(Setup{});
    rules.tick(click_at(240));
    run_ticks(rules, 35);
    CHECK_FALSE(rules.dropper().is_ready());
    rules.tick({});
    CHECK(rules.dropper().is_ready());
    CHECK(count_events<Readied>(rules) == 1);
}

TEST_CASE("a click made while waiting is kept, with its place, and drops one fruit") {
    Rules rules(Setup{});
    rules.tick(click_at(240));
    rules.tick(click_at(100));
    run_ticks(rules, 34, {.pointer = Vec2{400, 0}});
    CHECK(rules.dropper().drops() == 1);
    rules.tick({});
    CHECK(rules.dropper().drops() == 2);
    CHECK(rules.pile().fruits().back().now.at == Vec2{100, 86});
    run_ticks(rules, 100, {.held = {Action::fire}});
    CHECK(rules.dropper().drops() == 2);
}

TEST_CASE("a tap of a key moves the fruit finely, and holding it crosses the crate within a second") {
    Rules rules(Setup{});
    run_ticks(rules, 4, {.move = {1, 0}});
    CHECK(held_x(rules) == Approx(246));
    run_ticks(rules, 60, {.move = {1, 0}});
    const float radius = rules.dropper().shape().radius;
    rules.tick(Input{.move = {-1, 0}});
    CHECK(held_x(rules) == Approx(480 - radius - 1.5F));
    run_ticks(rules, 59, {.move = {-1, 0}});
    CHECK(held_x(rules) == radius);
}

TEST_CASE("keys do not move the aim unseen while a click is kept") {
    Rules rules(Setup{});
    run_ticks(rules, 2, {.pressed = {Action::fire}});
    while (rules.dropper().drops() < 2) rules.tick(Input{.move = {1, 0}});
    run_ticks(rules, 10);
    CHECK(rules.dropper().shape().centre.x == 240);
}

}  // namespace
}  // namespace arcade::fruit
