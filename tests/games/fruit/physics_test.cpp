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

void require_at_rest(const Rules& rules) {
    REQUIRE(rules.outcome() == Outcome::undecided);
    CHECK(deepest_overlap(rules.pile().fruits()) < 0.7F);
    for (const Fruit& fruit : rules.pile().fruits()) {
        CHECK(fruit.now.at == fruit.before.at);
        CHECK(fruit.now.angle == fruit.before.angle);
        CHECK(crate.grown(-fruit.radius).contains(fruit.now.at));
    }
}

Placement resting(int level, Vec2 at) {
    return {.level = level, .motion = {.at = at}, .has_landed = true};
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
    require_at_rest(rules);
}

TEST_CASE("the smallest fruit bear the largest") {
    const std::uint64_t seed = GENERATE(range(1U, 11U));
    Random random(seed);
    Setup setup;
    for (int index = 0; index < 9; ++index) {
        setup.fruits.push_back(on_floor(1 + index % 2, 30 + 50 * static_cast<float>(index)));
    }
    for (const auto& [level, y] : {std::pair{11, 600.F}, {10, 360.F}, {9, 140.F}}) {
        setup.fruits.push_back({level, {.at = {random.between(120, 360), y}}});
    }
    Rules rules(setup);
    run_ticks(rules, 15 * ticks_per_second);
    CAPTURE(seed);
    require_at_rest(rules);
}

TEST_CASE("a pile kept by the first release stays exactly where it was") {
    const std::vector kept{
        resting(1, {373.691F, 780.56F}),  resting(3, {437.77F, 761.362F}),  resting(6, {67.452F, 732.56F}),
        resting(1, {460.567F, 708.733F}), resting(7, {248.962F, 722.96F}),  resting(2, {155.174F, 770.961F}),
        resting(2, {29.04F, 644.843F}),   resting(5, {146.533F, 636.317F}), resting(3, {197.738F, 555.398F}),
        resting(6, {383.054F, 671.136F}), resting(2, {450.96F, 603.599F}),  resting(2, {370.138F, 576.252F}),
        resting(3, {63.96F, 587.709F}),   resting(5, {285.516F, 593.671F}), resting(2, {121.705F, 553.812F})};
    Rules rules(Setup{.fruits = kept});
    run_ticks(rules, 120);
    REQUIRE(rules.pile().fruits().size() == kept.size());
    for (std::size_t index = 0; index < kept.size(); ++index) {
        CHECK(rules.pile().fruits()[index].now.at == kept[index].motion.at);
    }
}

TEST_CASE("a fruit that is placed at rest with nothing to hold it falls") {
    const Vec2 perch = GENERATE(Vec2{240, 400}, Vec2{280, 683.5F});
    Rules rules(Setup{.fruits = {resting(2, perch), resting(4, {240, 751.7F})}});
    run_ticks(rules, 10);
    CHECK(rules.pile().fruits().front().now.at.y > perch.y + 1);
}

TEST_CASE("a sleeping fruit falls when the one under it is knocked away or merges") {
    Pile pile(classic, tower(240, {2, 5}));
    Events events;
    for (int tick = 0; tick < 120; ++tick) pile.tick(events);
    REQUIRE(std::ranges::all_of(pile.fruits(), &Fruit::is_asleep));
    const int level = GENERATE(2, 3);
    pile.add({level, {.at = {140, 760}, .velocity = {20, 0}}});
    for (int tick = 0; tick < 900; ++tick) pile.tick(events);
    const auto upper = std::ranges::find(pile.fruits(), 5, &Fruit::level);
    CHECK(upper->now.at.y == Approx(800 - classic.radius(5)).margin(1));
}

TEST_CASE("a pile sleeps on while a fruit falls beside it") {
    Rules rules(Setup{.fruits = tower(100, {7, 6})});
    run_ticks(rules, 120);
    const Vec2 place = rules.pile().fruits()[1].now.at;
    rules.tick(click_at(400));
    run_ticks(rules, 120);
    CHECK(rules.pile().fruits()[1].now.at == place);
}

TEST_CASE("fruit in one place, or at any speed, end up apart and inside the crate") {
    const Vec2 velocity = GENERATE(Vec2{}, Vec2{1000, 1000}, Vec2{-1000, -1000});
    Setup setup;
    for (int level = 1; level <= 6; ++level) setup.fruits.push_back({level, {{240, 500}, velocity}});
    Rules rules(setup);
    run_ticks(rules, 30 * ticks_per_second);
    require_at_rest(rules);
}

TEST_CASE("a nudged fruit rolls some way, and stops") {
    Placement nudged = on_floor(2, 40);
    nudged.motion.velocity.x = 3;
    Rules rules(Setup{.fruits = {nudged}});
    run_ticks(rules, 16 * ticks_per_second);
    require_at_rest(rules);
    CHECK(rules.pile().fruits().front().now.at.x == Approx(40 + 336).margin(10));
}

TEST_CASE("a merge lifts what lies on it, and does not throw it") {
    Rules rules(Setup{.fruits = {{2, {.at = {240, 675}}}, on_floor(4, 240), on_floor(4, 336.5F)}});
    float highest = 675;
    for (int tick = 0; tick < 40; ++tick) {
        rules.tick({});
        highest = std::min(highest, rules.pile().fruits().front().now.at.y);
    }
    CHECK(rules.merges() == 1);
    CHECK(675 - highest == Approx(2 * (classic.radius(5) - classic.radius(4))).margin(1));
}

TEST_CASE("fruit dropped on one spot topple") {
    Rules rules(Setup{.seed = GENERATE(1U, 2U, 3U)});
    run_ticks(rules, 12 * reload_ticks, click_at(240));
    CHECK(std::ranges::any_of(rules.pile().fruits(),
                              [](const Fruit& fruit) { return std::abs(fruit.now.at.x - 240) > 50; }));
}

}  // namespace
}  // namespace arcade::fruit
