#include "scenes.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

TEST_CASE(
    "two touching fruit of one level become one of the next at the lower one's place, scoring the old "
    "level") {
    const int level = GENERATE(range(1, 11));
    const Placement lower = on_floor(level, 200);
    const Placement upper{level, {.at = lower.motion.at + Vec2{0.6F, -0.8F} * 2 * classic.radius(level)}};
    Rules rules(
        Setup{.fruits = GENERATE(true, false) ? std::vector{lower, upper} : std::vector{upper, lower}});
    rules.tick({});
    REQUIRE(levels_in(rules) == std::vector{level + 1});
    CHECK(length(rules.pile().fruits().front().now.at - lower.motion.at) < 1);
    CHECK(rules.score() == level);
}

TEST_CASE("fruit of different levels, or apart, do not merge") {
    Rules rules(Setup{.fruits = {on_floor(1, 30), on_floor(2, 76), on_floor(4, 300), on_floor(4, 399)}});
    run_ticks(rules, 30);
    CHECK(levels_in(rules) == std::vector{1, 2, 4, 4});
    CHECK(rules.score() == 0);
}

TEST_CASE("three equal fruit that touch at once make one merge") {
    Rules rules(Setup{.fruits = {on_floor(4, 144), on_floor(4, 240), on_floor(4, 336)}});
    rules.tick({});
    CHECK(levels_in(rules) == std::vector{4, 5});
    CHECK(rules.score() == 4);
}

TEST_CASE("a merge that lands on a twin makes a chain, one merge a tick") {
    Rules rules(Setup{.fruits = tower(240, {4, 3, 3})});
    rules.tick({});
    CHECK(levels_in(rules) == std::vector{4, 4});
    rules.tick({});
    CHECK(levels_in(rules) == std::vector{5});
    CHECK(rules.score() == 3 + 4);
}

TEST_CASE("a new fruit grows to its size over 6 ticks") {
    Rules rules(Setup{.fruits = tower(240, {3, 3})});
    run_ticks(rules, 6);
    CHECK(rules.pile().fruits().front().radius == Approx(46.4));
    rules.tick({});
    CHECK(rules.pile().fruits().front().radius == 48);
}

TEST_CASE("making level 11 wins, and the run then stands still") {
    Rules rules(Setup{.fruits = tower(240, {10, 10})});
    rules.tick({});
    CHECK(rules.outcome() == Outcome::won);
    CHECK(count_events<Won>(rules) == 1);
    rules.tick(click_at(240));
    CHECK(rules.events().empty());
    CHECK(rules.dropper().drops() == 0);
}

TEST_CASE("a won run may play on, and does not win twice") {
    Rules rules(Setup{.fruits = tower(240, {10, 10})});
    CHECK_FALSE(rules.can_play_on());
    rules.tick({});
    REQUIRE(rules.can_play_on());
    rules.tick(playing_on(click_at(240)));
    CHECK(rules.outcome() == Outcome::undecided);
    CHECK(rules.dropper().drops() == 1);
    CHECK(rules.score() == 10);
}

TEST_CASE("a lost run does not play on") {
    Rules rules(Setup{.fruits = tall_tower()});
    run_ticks(rules, ticks_to_overflow);
    rules.tick(playing_on(click_at(240)));
    CHECK(rules.outcome() == Outcome::lost);
    CHECK(rules.ticks() == ticks_to_overflow);
}

TEST_CASE("two of level 11 vanish") {
    Rules rules(Setup{.fruits = tower(240, {11, 10, 10})});
    run_ticks(rules, 5);
    CHECK(rules.pile().fruits().empty());
    CHECK(rules.score() == 10 + 11);
    CHECK(rules.outcome() == Outcome::undecided);
}

}  // namespace
}  // namespace arcade::fruit
