#include "scenes.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

float deepest_overlap(std::span<const Fruit> fruits) {
    float deepest = 0;
    for (const Fruit& first : fruits) {
        for (const Fruit& second : fruits) {
            if (first.id >= second.id) continue;
            deepest = std::max(deepest, first.radius + second.radius - length(first.now.at - second.now.at));
        }
    }
    return deepest;
}

TEST_CASE("walls have friction 0.1 and no bounce; fruit have friction 0.1 and bounce 0.1") {
    CHECK(wall_material.friction == 0.1F);
    CHECK(wall_material.bounce == 0);
    CHECK(fruit_material.friction == 0.1F);
    CHECK(fruit_material.bounce == 0.1F);
}

TEST_CASE("gravity is two field heights a second squared") {
    Rules rules(Setup{.fruits = {{1, {.at = {240, 86}}}}});
    run_ticks(rules, 30);
    CHECK(rules.pile().fruits().front().now.velocity.y * 60 == Approx(800).epsilon(0.001));
}

TEST_CASE("a fruit rebounds with a tenth of its speed") {
    Rules rules(Setup{.fruits = {{3, {.at = {240, 300}, .velocity = {12, 0}}}}});
    run_ticks(rules, 25);
    CHECK(rules.pile().fruits().front().now.velocity.x == Approx(-1.2).epsilon(0.01));
}

TEST_CASE("friction 0.1 slows a sliding fruit and sets it rolling") {
    Placement sliding = on_floor(3, 60);
    sliding.motion.velocity.x = 8;
    Rules rules(Setup{.fruits = {sliding}});
    run_ticks(rules, 30);
    const Motion motion = rules.pile().fruits().front().now;
    CHECK((8 - motion.velocity.x) * 60 == Approx(0.1 * 800).epsilon(0.02));
    CHECK(motion.angle > 0);
}

TEST_CASE("the aim guide's landing place is where the fruit first meets the pile or the floor") {
    Rules rules(Setup{.fruits = {on_floor(4, 100)}});
    rules.tick({});
    CHECK(rules.pile().first_contact({{100, 86}, 20}).y == Approx(800 - 96 - 20).margin(0.5));
    CHECK(rules.pile().first_contact({{300, 86}, 20}).y == Approx(780));
}

TEST_CASE("in careless play nothing leaves the crate, and an overfull crate ends the run") {
    const std::uint64_t seed = GENERATE(range(1U, 11U));
    Rules rules(Setup{.seed = seed});
    Random random(seed, Stream::pilot);
    bool is_inside = true;
    while (rules.outcome() == Outcome::undecided && rules.dropper().drops() < 1000) {
        rules.tick(careless(rules, random));
        for (const Fruit& fruit : rules.pile().fruits()) {
            is_inside = is_inside && crate.grown(-fruit.radius / 2).contains(fruit.now.at);
        }
    }
    CAPTURE(seed);
    CHECK(is_inside);
    CHECK(rules.outcome() != Outcome::undecided);
}

TEST_CASE("a pile comes to rest inside the walls, with no fruit sunk into another") {
    const std::uint64_t seed = GENERATE(range(1U, 11U));
    Rules rules(Setup{.ladder = GENERATE(from_range(ladders)), .seed = seed});
    Random random(seed, Stream::pilot);
    const int drops = rules.ladder().shrinks() ? 20 : 35;  // Few enough to stay under the line.
    while (rules.dropper().drops() < drops && rules.outcome() == Outcome::undecided)
        rules.tick(careless(rules, random));
    run_ticks(rules, 15 * ticks_per_second);
    CAPTURE(seed, rules.ladder().mode);
    REQUIRE(rules.outcome() == Outcome::undecided);
    CHECK(deepest_overlap(rules.pile().fruits()) < 1);
    for (const Fruit& fruit : rules.pile().fruits()) {
        CHECK(fruit.now.at == fruit.before.at);
        CHECK(crate.grown(1 - fruit.radius).contains(fruit.now.at));
    }
}

TEST_CASE("fruit dropped on one spot topple") {
    Rules rules(Setup{.seed = GENERATE(1U, 2U, 3U)});
    run_ticks(rules, 12 * reload_ticks, click_at(240));
    CHECK(std::ranges::any_of(rules.pile().fruits(),
                              [](const Fruit& fruit) { return std::abs(fruit.now.at.x - 240) > 50; }));
}

}  // namespace
}  // namespace arcade::fruit
