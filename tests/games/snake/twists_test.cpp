#include <set>

#include "games/snake/play.hpp"
#include "support/catch.hpp"

namespace arcade::snake {
namespace {

std::ptrdiff_t count_of(const Round& round, ItemKind kind) {
    return std::ranges::count(round.garden().items, kind, &Item::kind);
}

int stones_on(const Round& round) {
    int stones = 0;
    for (std::size_t index = 0; index < round.board().area(); ++index) {
        if (round.garden().terrain.at(round.board().cell_at(index)) == Ground::stone) ++stones;
    }
    return stones;
}

bool has_every_item_on_open_grass(const Garden& garden) {
    return std::ranges::all_of(garden.items, [&](const Item& item) {
        return garden.terrain.is_grass(item.cell) && !garden.snake_at(item.cell) &&
               garden.item_at(item.cell) == &item;
    });
}

void check_every_mix(Board board, int steps) {
    for (std::uint64_t seed = 0; const Twists twists : every_mix()) {
        CAPTURE(mix_id(twists));
        REQUIRE(parse_mix(mix_id(twists)) == twists);
        Rules run({.seed = seed++}, Solo{remix_setup(remix_paces.back().pace, board, twists)});
        const Round& round = run.round();
        bool is_sound = true;
        play_until(run, [&] {
            if (!round.events().empty())
                is_sound = has_every_item_on_open_grass(round.garden()) && round.food();
            return !is_sound || round.steps() == steps;
        });
        REQUIRE(is_sound);
        REQUIRE(round.meals() >= 3);
    }
}

}  // namespace

TEST_CASE("with no edges, each side leads to the one opposite") {
    const auto [way, from, to] = GENERATE(table<Direction, Cell, Cell>({{Direction::right, {29, 4}, {0, 4}},
                                                                        {Direction::left, {0, 4}, {29, 4}},
                                                                        {Direction::up, {7, 0}, {7, 19}},
                                                                        {Direction::down, {7, 19}, {7, 0}}}));
    Round round({}, {.body = starting_body(from, way), .twists = {Twist::wrap}});
    take_step(round);
    CHECK(round.snake().head() == to);
    CHECK(round.outcome() == Outcome::undecided);
}

TEST_CASE("a stone comes up for every second fruit, away from the head") {
    Rules run({}, Solo{{.twists = {Twist::stones}}});
    play_until(run, [&] {
        for (const Event& event : run.round().events()) {
            if (const auto* grew = std::get_if<StoneGrew>(&event))
                CHECK(steps_between(grew->cell, run.round().snake().head()) > 4);
        }
        return run.round().meals() == 21;
    });
    CHECK(stones_on(run.round()) == 10);
}

TEST_CASE("biting a twin fruit comes out at the other, for one meal, and a new pair grows") {
    Round round({}, {.food = Cell{6, 10}, .items = {{.cell = {20, 3}}}, .twists = {Twist::portal_fruit}});
    take_step(round);
    CHECK(round.snake().head() == Cell{20, 3});
    CHECK(round.score() == 10);
    CHECK(count_of(round, ItemKind::fruit) == 2);
    take_step(round);
    CHECK(round.snake().head() == Cell{21, 3});
}

TEST_CASE("each fruit brings a toadstool, up to six") {
    Rules run({}, Solo{{.twists = {Twist::poison}}});
    for (const int meals : {1, 4, 12}) {
        play_until(run, [&] { return run.round().meals() == meals; });
        CHECK(count_of(run.round(), ItemKind::poison) == std::min(meals, 6));
    }
}

TEST_CASE("poison costs 30 points, never more than there are, and brings five seconds of haste") {
    const ItemKind poison = ItemKind::poison;
    Round round(
        {},
        {.food = Cell{0, 0},
         .items = {
             {ItemKind::life, {6, 10}}, {ItemKind::life, {7, 10}}, {poison, {8, 10}}, {poison, {9, 10}}}});
    for (const Score score : {25, 50, 20, 0}) {
        take_step(round);
        CHECK(round.score() == score);
    }
    CHECK(round.step_ms() == 133);
    CHECK(round.ticks_left(poison) == 300);
}

TEST_CASE("winged fruit moves a cell every third step, and turns back at a hedge") {
    Round round({}, {.food = Cell{28, 2}, .twists = {Twist::moving_fruit}});
    for (const Cell cell : {Cell{29, 2}, Cell{29, 2}, Cell{28, 2}}) {
        for (int step = 0; step < 3; ++step) take_step(round);
        CHECK(round.food() == cell);
    }
}

TEST_CASE("plenty keeps five fruit on the lawn") {
    Rules run({}, Solo{{.twists = {Twist::many_fruit}}});
    play_until(run, [&] { return run.round().meals() == 15 || count_of(run.round(), ItemKind::fruit) != 5; });
    CHECK(run.round().meals() == 15);
}

TEST_CASE("with no death a crash is a bump that costs a cell, and the run lasts three minutes") {
    Round round({}, {.body = {{29, 5}, {28, 5}, {27, 5}, {26, 5}, {25, 5}},
                     .food = Cell{29, 9},
                     .twists = {Twist::no_death}});
    for (const std::size_t length : {4U, 3U, 3U}) {
        take_step(round);
        CHECK(happened<Bumped>(round));
        CHECK(round.snake().length() == length);
    }
    take_step(round, press({Action::down}));
    CHECK(round.snake().head() == Cell{29, 6});
    while (round.outcome() == Outcome::undecided) round.tick({});
    CHECK(round.score() == 10);
    CHECK(round.outcome() == Outcome::won);
    CHECK(round.ticks_played() == 10'800);
}

TEST_CASE("running out the clock of any mix is a loss with no points, and a win with some") {
    std::set<Outcome> picnics;
    for (const Twists twists : every_mix()) {
        if (!twists.has(Twist::no_death)) continue;
        for (std::uint64_t seed = 0; seed < (mix_id(twists) == "picnic" ? 20U : 1U); ++seed) {
            Rules run({.seed = seed}, Solo{remix_setup({}, remix_lawns.front().board, twists)});
            while (run.outcome() == Outcome::undecided) run.tick({});
            CAPTURE(mix_id(twists), seed);
            CHECK(run.outcome() == (run.score() == 0 ? Outcome::lost : Outcome::won));
            if (mix_id(twists) == "picnic") picnics.insert(run.outcome());
        }
    }
    CHECK(picnics == std::set{Outcome::won, Outcome::lost});
}

TEST_CASE("what is no mix is refused") {
    for (const char* id : {"", "+", "wrap+", "wrap+wrap", "orchard+wrap", "Wrap"}) CHECK_FALSE(parse_mix(id));
}

TEST_CASE("all 256 mixes run, with every item on open grass") {
    check_every_mix(remix_lawns.front().board, 300);
}

TEST_CASE("all 256 mixes run for long on every lawn", "[.long]") {
    for (const RemixLawn& lawn : remix_lawns) check_every_mix(lawn.board, 3000);
}

}  // namespace arcade::snake
