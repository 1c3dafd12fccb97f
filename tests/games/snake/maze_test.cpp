#include <iostream>
#include <set>

#include <nlohmann/json.hpp>

#include "games/snake/boards.hpp"
#include "games/snake/parts.hpp"
#include "games/snake/play.hpp"
#include "support/catch.hpp"

namespace arcade::snake {
namespace {

Rules maze_run(Maze::Checkpoint from, std::uint64_t seed = 0) {
    return Rules({.seed = seed}, Maze(maze_boards(), from));
}

Rules run_from(std::string start_point, std::uint64_t seed = 0) {
    RunSpec spec = spec_of("maze", {}, seed);
    spec.start = std::move(start_point);
    return Parts::start(spec);
}

void skip_pause(Rules& run) {
    for (int tick = 0; tick < Rules::pause_ticks; ++tick) run.tick({});
}

void crash_run(Rules& run) {
    while (run.round().outcome() == Outcome::undecided) run.tick(press({Action::fire}));
}

/// The ways that would be fatal, summed over the computer's steps to clear a board, and weighted by its
/// speed.
double peril_of(const MazeBoard& board, int clears) {
    double fatal_ways = 0;
    for (std::uint64_t seed = 0, cleared = 0; std::cmp_less(cleared, clears); ++seed) {
        Rules run({.seed = seed}, Maze({&board, 1}, {.lives = 1}));
        std::ptrdiff_t count = 0;
        play_until(run, [&] {
            const Round& round = run.round();
            const auto is_fatal = [&](Direction way) {
                return way != opposite(round.snake().heading()) &&
                       !round.garden().is_open(round.snake(), way);
            };
            if (happened<Stepped>(round)) count += std::ranges::count_if(directions, is_fatal);
            return round.steps() > 10'000;
        });
        REQUIRE(run.outcome() != Outcome::undecided);
        if (run.round_number() > 1 || run.outcome() == Outcome::lost) continue;
        fatal_ways += static_cast<double>(count);
        ++cleared;
    }
    return fatal_ways / clears * 200 / board.setup.pace.slowest_ms;
}

}  // namespace

TEST_CASE("a board is read from its settings and its picture") {
    const MazeBoard board =
        parse_maze_board("x", "fruit: 4\r\nstep: 150\ngrowth: 2\nwith: wrap slow\ntip: gaps\n\n.A.#\n..>A");
    const Setup& setup = board.setup;
    CHECK(board.tip == "gaps");
    CHECK(setup.board.size() == Vec2{4, 2});
    CHECK(setup.body == Chain{{2, 1}, {1, 1}, {0, 1}});
    CHECK(setup.hedges == std::vector<Cell>{{3, 0}});
    CHECK(setup.portals.at(0).other == Cell{3, 1});
    CHECK(setup.twists == Twists{Twist::wrap});
    CHECK(setup.bonuses == std::vector{ItemKind::slow});
    CHECK(std::tuple(setup.goal, setup.growth, setup.pace.fastest_ms) == std::tuple(4, 2, 150));
}

TEST_CASE("a faulty board is refused with its line") {
    for (const char* rest :
         {"..>A", "...", "#.>", ".>.", "..>?", "with: gold", "with: fruit", "step: 0", "pace: 3"}) {
        CHECK_THROWS_WITH(parse_maze_board("x", std::string("fruit: 4\n") + rest),
                          Catch::StartsWith("x, line 2: "));
    }
    CHECK_THROWS(parse_maze_board("x", "fruit: 4\n..>\n.."));
    CHECK_THROWS(parse_maze_board("x", "..>"));
}

TEST_CASE("there are 30 boards, all different, named, joined up and without a blind cell") {
    REQUIRE(maze_boards().size() == 30);
    const lang::Language english("en");
    std::set<std::vector<std::size_t>> layouts;
    for (const auto& [id, tip, setup] : maze_boards()) {
        CAPTURE(id);
        CHECK_NOTHROW(english("snake.board." + id));
        if (!tip.empty()) CHECK_NOTHROW(english("snake.tip." + tip));
        const Terrain terrain(setup);
        std::vector<std::size_t> reached{setup.board.index_of(setup.body.front())};
        int fewest_exits = 4;
        for (std::size_t next = 0; next < reached.size(); ++next) {
            int exits = 0;
            for (const Direction way : directions) {
                const Cell cell = terrain.beyond(setup.board.cell_at(reached[next]), way);
                if (!terrain.is_grass(cell)) continue;
                ++exits;
                if (std::ranges::count(reached, setup.board.index_of(cell)) == 0)
                    reached.push_back(setup.board.index_of(cell));
            }
            fewest_exits = std::min(fewest_exits, exits);
        }
        CHECK(fewest_exits >= 2);
        CHECK(reached.size() == setup.board.area() - setup.hedges.size() - 2 * setup.portals.size());
        std::ranges::sort(reached);
        CHECK(layouts.insert(reached).second);

        Round round({}, setup);
        for (int step = 0; step < 4; ++step) take_step(round);
        CHECK(round.outcome() == Outcome::undecided);
    }
}

TEST_CASE("a portal leads out of the far side of its pair, and a hedge ends the round") {
    Round round({}, {.food = Cell{0, 0}, .hedges = {{22, 3}}, .portals = {{{20, 3}, {6, 10}}}});
    take_step(round);
    CHECK(round.snake().head() == Cell{21, 3});
    take_step(round);
    CHECK(round.outcome() == Outcome::lost);
}

TEST_CASE("scissors halve the snake") {
    Chain body;
    for (int x = 12; x > 2; --x) body.push_back({x, 10});
    Round round({}, {.body = body, .food = Cell{0, 0}, .items = {{ItemKind::shrink, {13, 10}}}});
    take_step(round);
    CHECK(round.snake().length() == 5);
    CHECK_FALSE(round.snake().covers({8, 10}));
    CHECK(round.score() == 25);
}

TEST_CASE("a coin doubles points") {
    Round round({}, {.food = Cell{7, 10}, .items = {{ItemKind::doubling, {6, 10}}}});
    take_step(round);
    CHECK(round.ticks_left(ItemKind::doubling) == 720);
    take_step(round);
    CHECK(round.score() == 25 + 20);
}

TEST_CASE("a snail makes steps half as long again for 12 seconds") {
    Round round({}, {.food = Cell{0, 0}, .items = {{ItemKind::slow, {6, 10}}}, .twists = {Twist::wrap}});
    take_step(round);
    for (int tick = 0; tick < 719; ++tick) round.tick({});
    CHECK(round.step_ms() == 300);
    round.tick({});
    CHECK(round.step_ms() == 200);
}

TEST_CASE("a heart adds a life, up to five") {
    const std::vector<MazeBoard> boards{
        {.setup = {.food = Cell{0, 0}, .items = {{ItemKind::life, {6, 10}}}}}};
    const int lives = GENERATE(3, 5);
    Rules run({}, Maze(boards, {.lives = lives}));
    for (int tick = 0; tick < 12; ++tick) run.tick({});
    CHECK(run.maze()->checkpoint().lives == std::min(5, lives + 1));
}

TEST_CASE("every third fruit brings a bonus, which is gone after 10 seconds") {
    Round round(
        {}, {.items = {{.cell = {6, 10}}, {.cell = {7, 10}, .variety = 1}, {.cell = {8, 10}, .variety = 2}},
             .hedges = {{9, 10}},
             .twists = {Twist::no_death},
             .bonuses = {ItemKind::slow}});
    const auto bonuses = [&] {
        return std::ranges::count(round.garden().items, ItemKind::slow, &Item::kind);
    };
    for (const int expected : {0, 0, 1}) {
        take_step(round);
        CHECK(bonuses() == expected);
    }
    for (int tick = 0; tick < 599; ++tick) round.tick({});
    CHECK(bonuses() == 1);
    round.tick({});
    CHECK(bonuses() == 0);
}

TEST_CASE("a crash costs a life and keeps the fruit eaten; the third ends the run") {
    Rules run = maze_run({});
    const int goal = run.round().setup().goal.value_or(0);
    play_until(run, [&] { return run.round().meals() == 2; });
    crash_run(run);
    const int eaten = run.statistics().fruit;
    skip_pause(run);
    CHECK(run.maze()->checkpoint().lives == 2);
    CHECK(run.round().is_waiting());
    CHECK(run.round().setup().goal == goal - eaten);
    CHECK(run.score() == Score{10} * eaten);
    crash_run(run);
    skip_pause(run);
    crash_run(run);
    CHECK(run.outcome() == Outcome::lost);
}

TEST_CASE("keeping on after a loss is a new run from the start of the board, with new lives and no score") {
    Rules run = maze_run({.board = 7, .lives = 1, .score = 900});
    const auto goal = run.round().setup().goal;
    play_until(run, [&] { return run.round().meals() == 1; });
    CHECK_FALSE(Parts::can_keep_playing(run));
    crash_run(run);
    CHECK(Parts::can_keep_playing(run));
    CHECK(run.score() >= 910);

    const Rules next = run_from(Parts::start_point(run).dump());
    CHECK(next.outcome() == Outcome::undecided);
    CHECK(next.score() == 0);
    CHECK(next.statistics().fruit == 0);
    CHECK(next.maze()->checkpoint() == Maze::Checkpoint{7, 3, 0});
    CHECK(next.round().is_waiting());
    CHECK(next.round().setup().goal == goal);

    Rules classic({});
    crash_run(classic);
    CHECK_FALSE(Parts::can_keep_playing(classic));
    CHECK(Parts::start_point(classic).is_null());
}

TEST_CASE("a run from a start point is at the start of its board, and plays on exactly as the first would") {
    Rules run = maze_run({}, 7);
    play_until(run, [&] { return run.round_number() == 5; });
    const nlohmann::json point = Parts::start_point(run);
    Rules resumed = run_from(point.dump(), 7);
    CHECK(resumed.maze()->checkpoint() == run.maze()->checkpoint());
    CHECK(resumed.round().is_waiting());
    for (Rules* each : {&run, &resumed}) play_until(*each, [&] { return each->round().meals() == 4; });
    CHECK(Parts::start_point(run) == point);
    CHECK(resumed.score() == run.score());
    CHECK(std::ranges::equal(resumed.round().snake().body(), run.round().snake().body()));
    crash_run(run);
    CHECK(Parts::start_point(run)["lives"] == point["lives"].get<int>() - 1);
}

TEST_CASE("a run kept by the first release starts where it was left") {
    const Rules run = run_from(R"({"board":2,"lives":3,"score":150,"version":1})", 41);
    CHECK(run.score() == 150);
    CHECK(run.maze()->checkpoint() == Maze::Checkpoint{2, 3, 150});
    CHECK(Parts::detail(run)["body"].dump() == "[[4,7],[3,7],[2,7]]");
    CHECK(run.round().food() == Cell{7, 2});
}

TEST_CASE("a damaged start point is refused") {
    const std::string good = R"({"board":4,"lives":2,"score":300,"version":1})";
    CHECK_NOTHROW(run_from(good));
    for (std::size_t size = 1; size < good.size(); ++size) CHECK_THROWS(run_from(good.substr(0, size)));
    for (const char* wrong : {"-1", "1.5", "\"2\"", "null", "[]", "99999999", "4294967297"}) {
        for (const std::string value : {":4", ":2", ":300", ":1"}) {
            CHECK_THROWS(run_from(std::string(good).replace(good.find(value) + 1, value.size() - 1, wrong)));
        }
    }
    for (const char* point : {"[]", "{}", R"({"board":0,"lives":2,"score":0,"version":1})",
                              R"({"board":1,"lives":0,"score":0,"version":1})"}) {
        CHECK_THROWS(run_from(point));
    }
}

TEST_CASE("the computer clears all 30 boards in one run") {
    Rules run = maze_run({}, GENERATE(1U, 2U, 3U));
    play_until(run, [&] { return run.statistics().ticks > 500'000; });
    CHECK(run.outcome() == Outcome::won);
    CHECK(run.statistics().boards_cleared == 30);
}

TEST_CASE("each board is more perilous than the one before", "[.long]") {
    double before = 0;
    for (const MazeBoard& board : maze_boards()) {
        const double peril = peril_of(board, 100);
        std::cout << board.id << ' ' << peril << '\n';
        CHECK(peril > before);
        before = peril;
    }
}

TEST_CASE("the computer clears the mazes on nearly every seed", "[.long]") {
    int wins = 0;
    int crashes = 0;
    for (std::uint64_t seed = 1000; seed < 1040; ++seed) {
        Rules run = maze_run({}, seed);
        play_until(run, [&] { return run.statistics().ticks > 500'000; });
        wins += run.outcome() == Outcome::won ? 1 : 0;
        crashes += run.round_number() - run.statistics().boards_cleared;
    }
    std::cout << wins << " of 40 runs won, with " << crashes << " crashes\n";
    CHECK(wins >= 38);
}

}  // namespace arcade::snake
