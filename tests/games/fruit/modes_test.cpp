
#include <print>

#include "games/fruit/pilot/pilot.hpp"
#include "scenes.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

enum class Player : std::uint8_t { computer, careless };

Outcome outcome_of(const Ladder& ladder, std::uint64_t seed, Player player) {
    Rules rules(Setup{.ladder = ladder, .seed = seed});
    Pilot pilot(rules);
    Random random(seed, Stream::pilot);
    while (rules.outcome() == Outcome::undecided && rules.ticks() < twenty_minutes) {
        rules.tick(player == Player::computer ? pilot.decide() : careless(rules, random));
    }
    CHECK(rules.outcome() != Outcome::undecided);
    return rules.outcome();
}

TEST_CASE("each mode has its levels and sizes") {
    const auto [mode, levels, first, last] = GENERATE(table<std::string, int, float, float>(
        {{"reverse", 11, 15, 5}, {"small", 9, 4.75F, 26.75F}, {"big", 9, 23, 7}}));
    const Ladder ladder = ladder_of(mode);
    CHECK(ladder.levels == levels);
    CHECK(ladder.radius(1) == Approx(first * 4.8));
    CHECK(ladder.radius(levels) == Approx(last * 4.8));
    CHECK_THROWS(ladder_of("huge"));
}

TEST_CASE("small and big drop only their first level, from the usual height") {
    Rules rules(Setup{.ladder = ladder_of(GENERATE("small", "big")), .seed = 3});
    run_ticks(rules, 2, click_at(240));
    CHECK(rules.pile().fruits().front().now.at.y == Approx(hanging_height).margin(1));
    while (rules.dropper().drops() < 10) {
        rules.tick(click_at(240));
        REQUIRE(rules.dropper().next() == 1);
    }
}

TEST_CASE("making a mode's last level wins, at that level's size") {
    const Ladder ladder = GENERATE(from_range(ladders));
    Rules rules(Setup{.ladder = ladder, .fruits = last_pair(ladder)});
    rules.tick({});
    CHECK(rules.outcome() == Outcome::won);
    rules.tick(playing_on());
    run_ticks(rules, ticks_to_grow - 1);
    CHECK(rules.pile().fruits().front().radius == ladder.radius(ladder.levels));
}

TEST_CASE("careless dropping loses each mode on some of 20 seeds") {
    const Ladder ladder = GENERATE(from_range(ladders));
    CAPTURE(ladder.mode);
    CHECK(std::ranges::any_of(twenty_seeds_from(1), [&](std::uint64_t seed) {
        return outcome_of(ladder, seed, Player::careless) == Outcome::lost;
    }));
}

TEST_CASE("every run of 20 seeds ends within 20 minutes", "[.long]") {
    for (const Ladder& ladder : ladders) {
        int wins = 0;
        int losses = 0;
        for (const std::uint64_t seed : twenty_seeds_from(1)) {
            wins += outcome_of(ladder, seed, Player::computer) == Outcome::won ? 1 : 0;
            losses += outcome_of(ladder, seed, Player::careless) == Outcome::lost ? 1 : 0;
        }
        std::print("{}: the computer wins {}, careless dropping loses {}\n", ladder.mode, wins, losses);
    }
}

}  // namespace
}  // namespace arcade::fruit
