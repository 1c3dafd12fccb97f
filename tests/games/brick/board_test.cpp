#include "level_play.hpp"

namespace arcade::brick {
namespace {

/// 0 if ten do not break it.
int hits_to_break(char symbol, Blow blow) {
    Board board(level_with({&symbol, 1}));
    LevelEvents events;
    for (int hits = 1; hits <= 10; ++hits) {
        board.strike(target, blow, events);
        if (!board.at(target).stands) return hits;
    }
    return 0;
}

}  // namespace

TEST_CASE("Each brick takes its number of hits, and only steel stops a piercing ball") {
    const auto [symbols, hits] = GENERATE(
        table<std::string, int>({{"defghijkFGHIJKax*!", 1}, {"by", 2}, {"cz", 3}, {"v", 4}, {"#@E", 0}}));
    for (const char symbol : symbols) {
        CAPTURE(symbol);
        CHECK(hits_to_break(symbol, {}) == hits);
        CHECK(hits_to_break(symbol, {.pierces = true}) == (symbol == 'E' ? 0 : 1));
        CHECK(hits_to_break(symbol, {.explodes = true}) == std::min(hits, 1));
        CHECK(Board(level_with({&symbol, 1})).left() == (hits > 0 ? 2 : 1));
    }
}

TEST_CASE("A dot, a space or an unknown character is no brick") {
    CHECK(Board(level_with(". Q9")).wall().standing() == 1);
}

TEST_CASE("A dented healing brick regains a hit every 4 s, up to 3") {
    Board board(level_with("y"));
    LevelEvents events;
    board.strike(target, {}, events);
    for (const auto& [ticks, hits] : {std::pair{239, 1}, {1, 2}, {239, 2}, {1, 3}, {1000, 3}}) {
        for (int tick = 0; tick < ticks; ++tick) board.heal(events);
        CHECK(board.at(target).hits == hits);
    }
}

TEST_CASE("A bomb destroys its breakable neighbours and sets off other bombs") {
    Level level = level_with("**cd");
    level.bricks.at(target - Level::columns - 1) = 'v';
    level.bricks.at(target + Level::columns) = '#';
    Board board(level);
    LevelEvents events;
    board.strike(target, {}, events);
    CHECK(count_in<BrickDestroyed>(events) == 4);
    CHECK(board.at(target + 3).stands);
    CHECK(board.at(target + Level::columns).stands);
}

TEST_CASE("A blast does not wrap round the edge of the field") {
    Board board(level_with("......*d"));
    LevelEvents events;
    board.strike(target + 6, {}, events);
    CHECK(board.at(target + 7).stands);
}

TEST_CASE("A seed grows bricks in the empty cells around it, but not over a ball") {
    Trial trial({.balls = {rising_ball}}, level_with("!E"));
    trial.play(10);
    CHECK(trial.count<BrickGrown>() == 6);
    CHECK(trial.round.board().left() == 7);
    CHECK(!trial.round.board().at(target + Level::columns).stands);
    CHECK(kind_of(trial.round.board().at(target + 1)).symbol == 'E');
}

TEST_CASE("Only a chaos brick bounces the ball at random") {
    const auto seed = GENERATE(range<std::uint64_t>(0, 5));
    for (const std::string_view brick : {"@", "#", "E"}) {
        Trial trial({.seed = seed, .balls = {rising_ball}}, level_with(brick));
        trial.play(10);
        CHECK(trial.ball().velocity.y > 0);
        CHECK((trial.ball().velocity.x != 0) == (brick == "@"));
    }
}

TEST_CASE("A ball that only dents a brick that heals again is nudged too") {
    Level level = level_with("");
    level.bricks.at(7) = 'z';
    level.bricks.at(17 * Level::columns + 7) = 'E';
    Trial trial({.pace = 0.5F, .balls = {rising_ball}}, level);
    trial.play(900);
    CHECK(trial.count<BrickHealed>() >= 2);
    CHECK(trial.count<Nudged>() == 1);
}

TEST_CASE("A ball that has met neither paddle nor breakable brick for 15 s is nudged") {
    Level level = level_with("E");
    level.bricks.at(target + 5 * Level::columns) = 'E';
    Trial trial({.balls = {rising_ball}}, level);
    trial.play(899);
    CHECK(trial.ball().velocity.x == 0);
    trial.play(1);
    CHECK(trial.ball().velocity.x != 0);
}

}  // namespace arcade::brick
