#include <ctime>
#include <iostream>
#include <set>

#include "games/snake/play.hpp"
#include "games/snake/rules/navigation.hpp"
#include "support/catch.hpp"

namespace arcade::snake {
namespace {

/// Two people, with the food out of the way.
Setup duel(const Chain& first, const Chain& second) {
    return {.body = first, .food = Cell{29, 0}, .others = {second}, .people = 2};
}

bool is_alive(const Round& round, std::size_t seat) {
    return round.garden().snakes.at(seat).is_alive();
}

}  // namespace

TEST_CASE("heads that meet both crash, whichever seat has which, and nobody scores") {
    const Chain west = starting_body({10, 10}, Direction::right);
    const Chain other =
        GENERATE(starting_body({12, 10}, Direction::left), starting_body({11, 10}, Direction::left),
                 starting_body({11, 9}, Direction::down));
    Setup setup = GENERATE(false, true) ? duel(west, other) : duel(other, west);
    if (GENERATE(false, true) && other.front() != Cell{11, 10}) setup.food = Cell{11, 10};
    Round round({}, setup);
    take_step(round);
    CHECK_FALSE(is_alive(round, 0));
    CHECK_FALSE(is_alive(round, 1));
    CHECK_FALSE(round.survivor());
    for (const Player& player : round.players()) CHECK(player.points == 0);
}

TEST_CASE("a snake that is run into scores 50 and wins, in either seat") {
    const Chain runner = starting_body({10, 10}, Direction::right);
    const Chain blocker = starting_body({11, 11}, Direction::down);
    const std::size_t seat = GENERATE(0U, 1U);
    Round round({}, seat == 0 ? duel(blocker, runner) : duel(runner, blocker));
    take_step(round);
    CHECK(round.survivor() == seat);
    CHECK(round.players()[seat].points == 50);
    CHECK(round.outcome() == Outcome::won);
}

TEST_CASE("another's tail cell is free in either seat, unless that snake is eating") {
    const Chain runner = starting_body({10, 10}, Direction::right);
    const Chain leaver = starting_body({11, 12}, Direction::down);
    const std::size_t seat = GENERATE(0U, 1U);
    const bool eats = GENERATE(false, true);
    Setup setup = seat == 0 ? duel(runner, leaver) : duel(leaver, runner);
    if (eats) setup.food = Cell{11, 13};
    Round round({}, setup);
    take_step(round);
    CHECK(is_alive(round, seat) == !eats);
}

TEST_CASE("each seat steers its own snake, and never a computer's") {
    const std::size_t people = GENERATE(1U, 2U, 3U, 4U);
    for (std::size_t seat = 0; seat < most_seats; ++seat) {
        Rules run({.waits_for_input = true}, Match(people, 5));
        const Round& round = run.round();
        const Direction turn = clockwise(round.garden().snakes[seat].heading());
        run.tick(in_seat(seat, press_toward(turn)));
        CAPTURE(people, seat);
        CHECK(round.is_waiting() == (seat >= people));
        CHECK((round.players()[seat].turns.next() == turn) == (seat < people));
        for (std::size_t other = 0; other < round.players().size(); ++other)
            CHECK(round.players()[other].turns.empty() == (other != seat || seat >= people));
    }
    CHECK(Match(people, 5).standings().size() == 6);
    CHECK(Match(people, 0).standings().size() == std::max<std::size_t>(people, 2));
}

TEST_CASE("a match's score and figures are the same whichever seat earns them") {
    const std::size_t winner = GENERATE(0U, 1U);
    Rules run({}, Match(2, 0));
    const Input into_the_hedge = press({winner == 0 ? Action::down : Action::up});
    while (!run.round().is_over()) run.tick(in_seat(1 - winner, into_the_hedge));
    REQUIRE(run.round().survivor() == winner);
    CHECK(run.score() == Match::round_score + run.round().players()[winner].points);
    CHECK(run.statistics().turns == 1);

    const Chain runner = starting_body({10, 10}, Direction::right);
    const Chain blocker = starting_body({11, 11}, Direction::down);
    Setup setup = winner == 0 ? duel(blocker, runner) : duel(runner, blocker);
    setup.food = Cell{11, 12};
    Rules ambush({}, Solo{setup});
    while (ambush.outcome() == Outcome::undecided) ambush.tick({});
    CHECK(ambush.statistics().cut_offs == 1);
    CHECK(ambush.statistics().fruit == 1);
}

TEST_CASE("a match that the rivals win is lost, whatever its score") {
    for (const game::Mode& mode : descriptor().modes) CHECK(mode.is_match == (mode.id == "versus"));
    Rules run({}, Match(1, 5));
    play_until(run, [&] { return run.score() > 0; });
    while (run.outcome() == Outcome::undecided) run.tick({});
    CHECK(run.score() > 0);
    CHECK(run.outcome() == Outcome::lost);
}

TEST_CASE("three rounds win a match, and five drawn ones end it") {
    const bool second_turns = GENERATE(false, true);
    Rules run({}, Match(2, 0));
    while (run.outcome() == Outcome::undecided)
        run.tick(in_seat(1, second_turns ? press({Action::down}) : Input{}));
    CHECK(run.round_number() == (second_turns ? 3 : 5));
    CHECK(run.match()->standings()[0].wins == (second_turns ? 3 : 0));
    if (second_turns) CHECK(run.outcome() == Outcome::won);
}

TEST_CASE("each round has its own garden, the same for opposite seats, with four free steps for all") {
    Match match(2, GENERATE(0U, 2U, 4U));
    std::set<std::pair<std::size_t, std::size_t>> gardens;
    for (int number = 1; number <= Match::most_rounds; ++number) {
        const Setup setup = match.setup();
        gardens.emplace(setup.hedges.size(), setup.portals.size());
        const Round round({}, setup);
        const Terrain& terrain = round.garden().terrain;
        const Board board = setup.board;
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
    Setup setup = duel(starting_body({8, 1}, Direction::right), starting_body({11, 2}, Direction::right));
    setup.food = Cell{29, 19};
    const Garden garden(setup, 0);
    CHECK(navigate(garden, garden.snakes[1], {.ambush_reach = 4}) == Direction::up);
    CHECK(navigate(garden, garden.snakes[1], {.ambush_reach = 0}) != Direction::up);
}

TEST_CASE("every rival eats, some cut others off, and every round ends") {
    std::array<int, Match::most_snakes> meals{};
    int cut_offs = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Rules run({.seed = seed}, Match(1, 5));
        play_until(run, [&] {
            return run.round().outcome() != Outcome::undecided || run.round().ticks_played() > 7200;
        });
        REQUIRE(run.round().outcome() != Outcome::undecided);
        for (std::size_t seat = 1; seat < meals.size(); ++seat) {
            meals.at(seat) += run.round().players()[seat].meals;
            cut_offs += run.round().players()[seat].cut_offs;
        }
    }
    for (std::size_t seat = 1; seat < meals.size(); ++seat) CHECK(meals.at(seat) >= 10);
    CHECK(cut_offs >= 5);
}

TEST_CASE("the time of a tick with six snakes on the largest board", "[.benchmark]") {
    std::vector<double> times;
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Rules run({.seed = seed}, Match(1, 5));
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
