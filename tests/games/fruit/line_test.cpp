#include "scenes.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

TEST_CASE("a landed fruit whose top stays above the line for 120 ticks loses") {
    Rules rules(Setup{.fruits = tall_tower()});
    run_ticks(rules, 119);
    CHECK(rules.outcome() == Outcome::undecided);
    rules.tick({});
    CHECK(rules.outcome() == Outcome::lost);
    CHECK(count_events<Overflowed>(rules) == 1);
    CHECK_FALSE(rules.can_play_on());
}

TEST_CASE("the line is at y = 173, and it is a fruit's top that counts") {
    const float top = GENERATE(172.F, 174.F);
    const float radius = (800 - top) / 2;
    Pile pile(Ladder{
        .levels = 2, .highest_drop = 1, .base_percent = radius / 4 / 4.8F, .percent_per_level = 0.001F});
    for (int row = 0; row < 4; ++row) {
        pile.add({1 + row % 2, {.at = {240, 800 - radius / 4 - static_cast<float>(row) * radius / 2}}});
    }
    Events events;
    pile.tick(events);
    CHECK(pile.ticks_over_line() == (top < 173 ? 1 : 0));
}

TEST_CASE("a fruit has landed once it touches the floor or another fruit, but not a wall") {
    Rules rules(Setup{.fruits = {{1, {.at = {19.2F, 86}}}, on_floor(5, 300), {2, {.at = {300, 600}}}}});
    run_ticks(rules, 5);
    const auto fruits = rules.pile().fruits();
    CHECK_FALSE(fruits[0].has_landed);
    CHECK(fruits[0].top() < 173);
    CHECK(rules.pile().ticks_over_line() == 0);
    CHECK(fruits[1].has_landed);
    CHECK_FALSE(fruits[2].has_landed);
    run_ticks(rules, 20);
    CHECK(fruits[2].has_landed);
}

TEST_CASE("a fruit lands, or merges, at its first touch, however fast it rebounds") {
    const auto height = static_cast<float>(GENERATE(range(86, 110)));
    Rules rules(Setup{.fruits = {{2, {.at = {100, height}}}, {1, {.at = {300, height}}}, on_floor(1, 300)}});
    while (rules.pile().fruits().front().now.velocity.y >= 0) rules.tick({});
    CHECK(rules.pile().fruits().front().has_landed);
    CHECK(rules.merges() == 1);
}

TEST_CASE("a fruit flung over the line for a moment does not lose, and its count starts again") {
    // The two touch, and so have landed, as they fly up together.
    Rules rules(Setup{.fruits = {{1, {.at = {100, 300}, .velocity = {0, -14}}},
                                 {2, {.at = {148, 300}, .velocity = {0, -14}}}}});
    run_ticks(rules, 35);
    CHECK(rules.pile().ticks_over_line() > 20);
    run_ticks(rules, 200);
    CHECK(rules.pile().ticks_over_line() == 0);
    CHECK(rules.outcome() == Outcome::undecided);
}

TEST_CASE("a win and a loss in one tick are one result: a win that cannot play on") {
    // One fruit rolls along the floor to its twin, and is timed to arrive as the tower's time runs out.
    const Ladder thin{.levels = 4, .highest_drop = 1, .base_percent = 4, .percent_per_level = 0.001F};
    const auto scene = [&](float gap) {
        Setup setup{.ladder = thin};
        for (int row = 0; row < 17; ++row) {
            setup.fruits.push_back({1 + row % 2, {.at = {30, 780.6F - 38.3F * static_cast<float>(row)}}});
        }
        setup.fruits.push_back({3, {.at = {450, 780.6F}}});
        setup.fruits.push_back({3, {.at = {411 - gap, 780.6F}, .velocity = {3, 0}, .spin = 3 / 19.2F}});
        return setup;
    };
    int ties = 0;
    for (int gap = 220; gap < 280; ++gap) {
        Rules rules(scene(static_cast<float>(gap)));
        run_ticks(rules, 120);
        if (rules.merges() == 0 || rules.pile().ticks_over_line() < 120) continue;
        ++ties;
        CHECK(rules.outcome() == Outcome::won);
        CHECK(count_events<Won>(rules) + count_events<Overflowed>(rules) == 1);
        CHECK_FALSE(rules.can_play_on());
    }
    CHECK(ties > 0);
}

}  // namespace
}  // namespace arcade::fruit
