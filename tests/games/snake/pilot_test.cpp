#include "games/snake/play.hpp"
#include "support/catch.hpp"

namespace arcade::snake {

TEST_CASE("the computer fills the board") {
    Round rules({.seed = GENERATE(1U, 2U), .waits_for_input = true});
    TourPilot pilot(rules);
    feed(rules, pilot, 600);
    CHECK(rules.outcome() == Outcome::won);
    CHECK(rules.snake().length() == 600);
    CHECK(rules.score() == 5970);
}

TEST_CASE("the computer is never trapped on a small board") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Round rules({.seed = seed}, {.board = {8, 6}, .body = {{3, 2}, {2, 2}, {1, 2}}});
        TourPilot pilot(rules);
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
        TourPilot pilot(rules);
        for (int meal = 1; meal <= 40; ++meal) {
            const Cell from = rules.snake().head();
            steps += feed(rules, pilot, meal);
            straight += std::abs(rules.snake().head().x - from.x) + std::abs(rules.snake().head().y - from.y);
        }
    }
    CHECK(steps < straight * 3 / 2);
}

}  // namespace arcade::snake
