#include <set>

#include "games/snake/play.hpp"
#include "support/catch.hpp"

namespace arcade::snake {

TEST_CASE("a snake of 3 starts at (5, 10), heading right, on 30 by 20 cells") {
    const Round rules({});
    CHECK(rules.field() == Vec2{30, 20});
    CHECK(std::ranges::equal(rules.snake().body(), std::vector<Cell>{{5, 10}, {4, 10}, {3, 10}}));
    CHECK(rules.turns().heading() == Direction::right);
    CHECK(rules.score() == 0);
}

TEST_CASE("a step takes 200 ms, 5 ms less for each food, and never under 80") {
    Round rules({});
    TourPilot pilot(rules.board());
    CHECK(rules.step_ms() == 200);
    CHECK(take_step(rules, tour_press(rules, pilot)) == 12);
    for (const auto& [meals, ms] : {std::pair{1, 195}, {2, 190}, {23, 85}, {24, 80}, {25, 80}, {60, 80}}) {
        feed(rules, pilot, meals);
        CHECK(rules.step_ms() == ms);
    }
}

TEST_CASE("the remainder of a step's time is carried between ticks") {
    Round rules({});
    TourPilot pilot(rules.board());
    std::int64_t ms = 0;
    while (rules.meals() < 40) {
        ms += rules.step_ms();
        take_step(rules, tour_press(rules, pilot));
        REQUIRE(rules.ticks_played() == (ms * 60 + 999) / 1000);
    }
}

TEST_CASE("food scores 10 and adds a cell") {
    Round rules({}, {.food = Cell{6, 10}});
    take_step(rules);
    CHECK(happened<Ate>(rules));
    CHECK(rules.score() == 10);
    CHECK(rules.snake().length() == 4);
    CHECK(rules.snake().body().back() == Cell{3, 10});
}

TEST_CASE("food may appear on every free cell and on no other") {
    std::set<std::pair<int, int>> seen;
    for (std::uint64_t seed = 0; seed < 8000; ++seed) {
        const Cell food = Round({.seed = seed}).food().value_or(Cell{5, 10});
        seen.emplace(food.x, food.y);
    }
    CHECK(seen.size() == 597);
    for (const int x : {3, 4, 5}) CHECK_FALSE(seen.contains({x, 10}));
}

TEST_CASE("each wall ends the run, and then nothing moves") {
    const auto [way, last] =
        GENERATE(std::pair{Direction::right, Cell{29, 10}}, std::pair{Direction::up, Cell{5, 0}},
                 std::pair{Direction::down, Cell{5, 19}}, std::pair{Direction::left, Cell{0, 10}});
    Round rules({}, {.body = {{5, 10}, Cell{5, 10} + opposite(way)}, .food = Cell{0, 0}});
    while (rules.outcome() == Outcome::undecided) take_step(rules);
    CHECK(rules.outcome() == Outcome::lost);
    CHECK(happened<Crashed>(rules));
    for (int tick = 0; tick < 30; ++tick) rules.tick(press({action_for(clockwise(way))}));
    CHECK(rules.snake().head() == last);
    CHECK(rules.events().empty());
}

TEST_CASE("its own body ends the run, but the cell that the tail is leaving is free") {
    Setup curled{.body = {{5, 5}, {4, 5}, {4, 6}, {5, 6}}, .food = Cell{0, 0}};
    Round chasing({}, curled);
    take_step(chasing, press({Action::down}));
    CHECK(chasing.outcome() == Outcome::undecided);
    CHECK(chasing.snake().head() == Cell{5, 6});
    CHECK(chasing.snake().covers({5, 6}));

    curled.body.push_back({6, 6});
    Round biting({}, curled);
    take_step(biting, press({Action::down}));
    CHECK(biting.outcome() == Outcome::lost);
}

TEST_CASE("a full board wins") {
    Round rules({}, {.board = {2, 2}, .body = {{1, 1}, {1, 0}, {0, 0}}});
    take_step(rules, press({Action::left}));
    CHECK(rules.outcome() == Outcome::won);
    CHECK(rules.snake().length() == 4);
    CHECK_FALSE(rules.food());
}

TEST_CASE("a run from the ready screen waits for any press, which also steers") {
    const auto [action, head] =
        GENERATE(std::pair{Action::up, Cell{5, 9}}, std::pair{Action::left, Cell{6, 10}},
                 std::pair{Action::fire, Cell{6, 10}});
    Round rules({.waits_for_input = true});
    for (int tick = 0; tick < 100; ++tick) rules.tick(Input{.pointer = Vec2{1, 1}});
    CHECK(rules.is_waiting());
    CHECK(rules.ticks_played() == 0);
    CHECK(take_step(rules, press({action})) == 12);
    CHECK(rules.snake().head() == head);
}

namespace {

bool is_sound(const Round& rules) {
    const auto body = rules.snake().body();
    std::set<std::size_t> cells;
    for (std::size_t index = 0; index < body.size(); ++index) {
        const Cell cell = body[index];
        if (!rules.board().contains(cell) || !rules.snake().covers(cell)) return false;
        if (index > 0 && length(cell.centre() - body[index - 1].centre()) != 1) return false;
        cells.insert(rules.board().index_of(cell));
    }
    const auto food = rules.food();
    return cells.size() == body.size() && rules.score() == 10 * (std::ssize(body) - 3) &&
           (food ? !cells.contains(rules.board().index_of(*food)) : rules.outcome() == Outcome::won);
}

}  // namespace

TEST_CASE("under any presses the body is one chain of distinct cells, and a seed is one game") {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        const Setup small{.board = {6, 5}, .body = {{2, 2}, {1, 2}, {0, 2}}};
        Round rules({.seed = seed}, small);
        Round twin({.seed = seed}, small);
        Random random(seed, Stream::pilot);
        for (int step = 0; step < 300 && rules.outcome() == Outcome::undecided; ++step) {
            const auto way = static_cast<Direction>(random.below(4));
            const bool is_safe = rules.garden().is_open(rules.snake(), way);
            const bool is_cornered = !rules.garden().is_open(rules.snake(), rules.turns().next());
            if (!is_safe && is_cornered && random.chance(0.97F)) continue;
            const Input input = is_safe ? press({action_for(way)}) : Input{};
            take_step(rules, input);
            take_step(twin, input);
            REQUIRE(is_sound(rules));
            REQUIRE(rules.food() == twin.food());
        }
    }
}

}  // namespace arcade::snake
