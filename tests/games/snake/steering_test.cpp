#include "games/snake/play.hpp"
#include "support/catch.hpp"

namespace arcade::snake {
namespace {

Input click_at(Cell cell) {
    return {.held = {Action::point}, .pressed = {Action::point}, .pointer = cell.centre()};
}

Input hold_at(Cell cell) {
    return {.held = {Action::point}, .pointer = cell.centre()};
}

}  // namespace

TEST_CASE("heading right, a quick Up, Left is a U-turn over two steps") {
    Round rules = open_lawn();
    take_step(rules, press({Action::up, Action::left}));
    CHECK(rules.snake().head() == Cell{5, 9});
    take_step(rules);
    CHECK(rules.snake().head() == Cell{4, 9});
}

TEST_CASE("heading right, Left or Right alone is ignored and takes no place in the queue") {
    Round rules = open_lawn();
    rules.tick(press({GENERATE(Action::left, Action::right)}));
    CHECK_FALSE(happened<Turned>(rules));
    CHECK(rules.turns().empty());
    take_step(rules);
    CHECK(rules.snake().head() == Cell{6, 10});
}

TEST_CASE("up to two turns queue, each checked against the one before it") {
    TurnQueue turns(Direction::right);
    CHECK(turns.push(Direction::up));
    CHECK_FALSE(turns.push(Direction::down));
    CHECK(turns.push(Direction::left));
    CHECK_FALSE(turns.push(Direction::down));
    CHECK(turns.take() == Direction::up);
    CHECK(turns.push(Direction::down));
    for (const Direction way : {Direction::left, Direction::down, Direction::down})
        CHECK(turns.take() == way);
}

TEST_CASE("a click turns once, even if the button is still down after the step") {
    Round rules = open_lawn();
    for (int tick = 0; tick < 10; ++tick) rules.tick({});
    rules.tick(click_at({0, 8}));
    for (int tick = 0; tick < 8; ++tick) rules.tick(hold_at({0, 8}));
    for (int step = 0; step < 3; ++step) take_step(rules, {.pointer = Cell{0, 8}.centre()});
    CHECK(rules.snake().head() == Cell{5, 6});
}

TEST_CASE("a click straight ahead does not turn, and one straight behind turns to an open side") {
    Round rules({}, {.body = {{5, 19}, {4, 19}}});
    take_step(rules, click_at({20, 19}));
    CHECK(rules.snake().head() == Cell{6, 19});
    take_step(rules, click_at({0, 19}));
    CHECK(rules.snake().head() == Cell{6, 18});
}

TEST_CASE("a held button brings the head to the pointer, wherever that is") {
    const Board board = open_lawn().board();
    for (std::size_t index = 0; index < board.area(); index += 7) {
        const Cell target = board.cell_at(index);
        Round rules = open_lawn();
        for (int step = 0; step < 45 && rules.snake().head() != target; ++step) {
            take_step(rules, hold_at(target), hold_at(target));
        }
        CAPTURE(index);
        REQUIRE(rules.snake().head() == target);
    }
}

TEST_CASE("a held button never turns the snake into the wall") {
    Round rules({}, {.body = {{5, 0}, {4, 0}}});
    for (int step = 0; step < 10; ++step) take_step(rules, hold_at({6, -3}), hold_at({6, -3}));
    CHECK(rules.snake().head() == Cell{15, 0});
}

}  // namespace arcade::snake
