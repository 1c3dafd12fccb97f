#include "games/snake/play.hpp"
#include "games/snake/rules/navigation.hpp"
#include "support/catch.hpp"

namespace arcade::snake {

TEST_CASE("the computer fills the board") {
    Round rules({.seed = GENERATE(1U, 2U), .waits_for_input = true});
    TourPilot pilot(rules.board());
    feed(rules, pilot, 600);
    CHECK(rules.outcome() == Outcome::won);
    CHECK(rules.snake().length() == 600);
    CHECK(rules.score() == 5970);
}

TEST_CASE("the computer is never trapped on a small board") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Round rules({.seed = seed}, {.board = {8, 6}, .body = {{3, 2}, {2, 2}, {1, 2}}});
        TourPilot pilot(rules.board());
        feed(rules, pilot, 48);
        CAPTURE(seed);
        REQUIRE(rules.outcome() == Outcome::won);
    }
}

TEST_CASE("for its first 40 meals the computer goes under half as far again as the straight way") {
    int steps = 0;
    int straight = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Round rules({.seed = seed});
        TourPilot pilot(rules.board());
        for (int meal = 1; meal <= 40; ++meal) {
            const Cell from = rules.snake().head();
            steps += feed(rules, pilot, meal);
            straight += std::abs(rules.snake().head().x - from.x) + std::abs(rules.snake().head().y - from.y);
        }
    }
    CHECK(steps < straight * 3 / 2);
}

TEST_CASE("a new computer player at every tick still fills the board") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Rules run({.seed = seed}, Solo{{.board = {8, 6}, .body = {{3, 2}, {2, 2}, {1, 2}}}});
        while (run.outcome() == Outcome::undecided && run.statistics().ticks < 50'000)
            run.tick(Pilot(run).decide());
        CAPTURE(seed);
        REQUIRE(run.outcome() == Outcome::won);
    }
}

TEST_CASE("the computer takes over a snake that lies along no tour") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Rules run({.seed = seed});
        const Round& round = run.round();
        while (round.meals() < 25 || Tour(round.board()).lay_along(round.snake().body())) {
            REQUIRE(run.outcome() == Outcome::undecided);
            const std::int64_t step = round.steps();
            run.tick(press_toward(navigate(round.garden(), round.snake())));
            while (round.steps() == step) run.tick({});
        }
        CAPTURE(seed);
        play_until(run, [&] { return round.meals() == 50 || round.steps() > 10'000; });
        CHECK(round.meals() == 50);
    }
}

TEST_CASE("the computer plays every seat of a match") {
    Rules run({}, Match(4, 0));
    play_until(run, [&] { return run.round().steps() == 150; });
    for (const Player& player : run.round().players()) CHECK(player.meals > 0);
}

}  // namespace arcade::snake
