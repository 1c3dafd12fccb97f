#include "games/snake/boards.hpp"
#include "games/snake/parts.hpp"
#include "games/snake/play.hpp"
#include "support/last_tick.hpp"

namespace arcade::snake {
namespace {

/// Where the ring goes when the first snake goes straight on.
Vec2 blamed_in(Setup setup) {
    setup.food = Cell{29, 0};
    Rules run({}, Solo{std::move(setup)});
    const game::Culprit culprit = testing::lose<Parts>(run).culprit.value();
    CHECK(culprit.is_fixed);
    CHECK(Parts::milestones(run).deaths == 1);
    return culprit.shape.centre;
}

}  // namespace

TEST_CASE("a crash is blamed on the hedge that was hit, at the edge of the field if it is beyond") {
    CHECK(blamed_in({.hedges = {{9, 10}}}) == Cell{9, 10}.centre());
    CHECK(blamed_in({.hedges = {{21, 3}}, .portals = {{{8, 10}, {20, 3}}}}) == Cell{21, 3}.centre());
    CHECK(blamed_in({}) == Vec2{30, 10.5F});
}

TEST_CASE("a crash is blamed on the cell of a body that was hit") {
    CHECK(blamed_in({.body = {{5, 5}, {4, 5}, {4, 6}, {5, 6}, {6, 6}, {6, 5}, {6, 4}}}) ==
          Cell{6, 5}.centre());
    CHECK(blamed_in({.others = {starting_body({6, 11}, Direction::down)}}) == Cell{6, 10}.centre());
}

TEST_CASE("poison only hurries a snake, so the blame goes to what it then hits") {
    CHECK(blamed_in({.items = {{ItemKind::poison, {8, 10}}}, .hedges = {{9, 10}}}) == Cell{9, 10}.centre());
}

TEST_CASE("running out of time is no death, and nothing is to blame") {
    Rules run({}, Solo{{.food = Cell{29, 0}, .twists = {Twist::no_death}}});
    CHECK_FALSE(testing::lose<Parts>(run).culprit);
    CHECK(Parts::milestones(run).deaths == 0);
}

TEST_CASE("a maze's milestones are the boards begun and the crashes") {
    Rules run({}, Maze(maze_boards(), {.board = 2}));
    play_until(run, [&] { return run.round().is_over(); });
    CHECK(Parts::milestones(run).levels == 0);
    play_until(run, [&] { return !run.round().is_over(); });
    CHECK(Parts::milestones(run).levels == 1);
    CHECK(Parts::milestones(run).deaths == 0);
    CHECK(testing::lose<Parts>(run, press({Action::fire})).culprit);
    CHECK(Parts::milestones(run).levels == 1);
    CHECK(Parts::milestones(run).deaths == 3);
}

TEST_CASE("a match's milestones are the rounds begun and the rounds lost") {
    Rules run({}, Match(1, 5));
    CHECK(testing::lose<Parts>(run).culprit);
    CHECK(Parts::milestones(run).levels == run.round_number() - 1);
    CHECK(Parts::milestones(run).deaths == run.round_number());
}

}  // namespace arcade::snake
