#include <ctime>
#include <iostream>
#include <set>

#include "games/snake/play.hpp"
#include "support/catch.hpp"

namespace arcade::snake {
namespace {

/// Two people, with the food out of the way.
Opening duel(const Chain& first, const Chain& second) {
    return {.body = first, .food = Cell{29, 0}, .others = {second}, .people = 2};
}

bool is_alive(const Round& round, std::size_t seat) {
    return round.garden().snakes.at(seat).is_alive();
}

}  // namespace

TEST_CASE("heads that meet both crash, whichever seat has which, and nobody scores") {
    const Chain west = hatchling({10, 10}, Direction::right);
    const Chain other = GENERATE(hatchling({12, 10}, Direction::left), hatchling({11, 10}, Direction::left),
                                 hatchling({11, 9}, Direction::down));
    Opening opening = GENERATE(false, true) ? duel(west, other) : duel(other, west);
    if (GENERATE(false, true) && other.front() != Cell{11, 10}) opening.food = Cell{11, 10};
    Round round({}, opening);
    take_step(round);
    CHECK_FALSE(is_alive(round, 0));
    CHECK_FALSE(is_alive(round, 1));
    CHECK_FALSE(round.survivor());
    for (const Contender& contender : round.contenders()) CHECK(contender.points == 0);
}

TEST_CASE("a snake that is run into scores 50 and wins, in either seat") {
    const Chain runner = hatchling({10, 10}, Direction::right);
    const Chain blocker = hatchling({11, 11}, Direction::down);
    const std::size_t seat = GENERATE(0U, 1U);
    Round round({}, seat == 0 ? duel(blocker, runner) : duel(runner, blocker));
    take_step(round);
    CHECK(round.survivor() == seat);
    CHECK(round.contenders()[seat].points == 50);
    CHECK(round.outcome() == Outcome::won);
}

TEST_CASE("another's tail cell is free in either seat, unless that snake is eating") {
    const Chain runner = hatchling({10, 10}, Direction::right);
    const Chain leaver = hatchling({11, 12}, Direction::down);
    const std::size_t seat = GENERATE(0U, 1U);
    const bool eats = GENERATE(false, true);
    Opening opening = seat == 0 ? duel(runner, leaver) : duel(leaver, runner);
    if (eats) opening.food = Cell{11, 13};
    Round round({}, opening);
    take_step(round);
    CHECK(is_alive(round, seat) == !eats);
}

TEST_CASE("the second seat steers the second snake, but never a computer's") {
    Run two({}, Match(2, 0));
    CHECK(two.seat_count() == 2);
    two.tick(press({Action::up}), press({Action::down}));
    CHECK(two.round().contenders()[0].turns.next() == Direction::up);
    CHECK(two.round().contenders()[1].turns.next() == Direction::down);

    Run one({}, Match(1, 0));
    CHECK(one.seat_count() == 1);
    one.tick({}, press({Action::down}));
    CHECK(one.round().contenders()[1].turns.empty());
    CHECK(Match(2, 5).standings().size() == 6);
}

TEST_CASE("three rounds win a match, and five drawn ones end it") {
    const bool second_turns = GENERATE(false, true);
    Run run({}, Match(2, 0));
    while (run.outcome() == Outcome::undecided) run.tick({}, second_turns ? press({Action::down}) : Input{});
    CHECK(run.round_number() == (second_turns ? 3 : 5));
    CHECK(run.match()->standings()[0].wins == (second_turns ? 3 : 0));
    if (second_turns) CHECK(run.outcome() == Outcome::won);
}

TEST_CASE("each round has its own garden, the same for opposite seats, with four free steps for all") {
    Match match(2, GENERATE(0U, 2U, 4U));
    std::set<std::pair<std::size_t, std::size_t>> gardens;
    for (int number = 1; number <= Match::most_rounds; ++number) {
        const Opening opening = match.opening();
        gardens.emplace(opening.hedges.size(), opening.portals.size());
        const Round round({}, opening);
        const Terrain& terrain = round.garden().terrain;
        const Board board = opening.board;
        for (std::size_t index = 0; index < board.area(); ++index)
            REQUIRE(terrain.at(board.cell_at(index)) == terrain.at(board.cell_at(board.area() - 1 - index)));
        for (const Snake& snake : round.garden().snakes) {
            Cell cell = snake.body().back();
            for (std::size_t step = 0; step < snake.length() + 4; ++step, cell = cell + snake.heading())
                CHECK(terrain.is_grass(cell));
        }
        match.settle(round);
    }
    CHECK(gardens.size() == Match::most_rounds);
}

TEST_CASE("a computer snake crosses in front of one that it can cut off") {
    Opening opening = duel(hatchling({8, 1}, Direction::right), hatchling({11, 2}, Direction::right));
    opening.food = Cell{29, 19};
    const Garden garden(opening);
    CHECK(Navigator().choose(garden, garden.snakes[1], {.ambush_reach = 4}) == Direction::up);
    CHECK(Navigator().choose(garden, garden.snakes[1], {.ambush_reach = 0}) != Direction::up);
}

TEST_CASE("every rival eats, some cut others off, and every round ends") {
    std::array<int, Match::most_snakes> meals{};
    int cut_offs = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Run run({.seed = seed}, Match(1, 5));
        play_until(run, [&] {
            return run.round().outcome() != Outcome::undecided || run.round().ticks_played() > 7200;
        });
        REQUIRE(run.round().outcome() != Outcome::undecided);
        for (std::size_t seat = 1; seat < meals.size(); ++seat) {
            meals.at(seat) += run.round().contenders()[seat].meals;
            cut_offs += run.round().contenders()[seat].cut_offs;
        }
    }
    for (std::size_t seat = 1; seat < meals.size(); ++seat) CHECK(meals.at(seat) >= 10);
    CHECK(cut_offs >= 5);
}

TEST_CASE("the time of a tick with six snakes on the largest board", "[.benchmark]") {
    std::vector<double> times;
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Run run({.seed = seed}, Match(1, 5));
        Pilot pilot(run);
        while (run.outcome() == Outcome::undecided) {
            const bool has_six = std::ranges::all_of(run.round().garden().snakes, &Snake::is_alive) &&
                                 run.round().ticks_played() > 0;
            const auto start = std::clock();
            run.tick(pilot.decide());
            if (has_six) times.push_back(static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC);
        }
        wins += run.outcome() == Outcome::won ? 1 : 0;
    }
    std::ranges::sort(times);
    std::cout << times.size() << " ticks: median " << times[times.size() / 2] << " us, 99th percentile "
              << times[times.size() * 99 / 100] << " us, 99.9th " << times[times.size() * 999 / 1000]
              << " us; the computer player won " << wins << " of 40 matches\n";
}

}  // namespace arcade::snake
