#include <set>

#include "level_play.hpp"

namespace arcade::brick {
namespace {

RoundDefinition under(Bonus bonus, std::vector<Ball> balls = {}, std::uint64_t seed = 0) {
    return {.seed = seed, .balls = std::move(balls), .drops = {on_paddle(bonus)}};
}

constexpr Ball falling_ball{{290, 380}, {0, 1}, Round::ball_radius};

}  // namespace

TEST_CASE("A brick drops the bonus that it hides, and any other character is none") {
    for (const char symbol : std::string_view("012345g+-spf~bm*Wc><lwd?j!&}{.Z")) {
        Trial trial({.balls = {rising_ball}}, level_with("d", {&symbol, 1}));
        trial.play(10);
        const bool is_bonus = symbol != '.' && symbol != 'Z';
        REQUIRE(trial.round.drops().size() == (is_bonus ? 1U : 0U));
        if (is_bonus) CHECK(trial.round.drops().front().bonus == Bonus{symbol});
    }
}

TEST_CASE("Each effect lasts its time") {
    const auto [symbols, seconds] =
        GENERATE(table<std::string, int>({{"f", 1}, {"mp", 5}, {"wc*W", 10}, {"g+-s~><d}{", 20}}));
    for (const char symbol : symbols) {
        CAPTURE(symbol);
        Trial trial(under(Bonus{symbol}));
        trial.play(seconds * 60);
        CHECK(trial.round.timed_bonuses().has(Bonus{symbol}));
        trial.play(1);
        CHECK(!trial.round.timed_bonuses().has(Bonus{symbol}));
    }
}

TEST_CASE("In a gold shower every brick drops 1,000 points") {
    Trial trial(under(Bonus::gold_shower, {rising_ball}), level_with("d"));
    trial.play(10);
    REQUIRE(trial.round.drops().size() == 1);
    CHECK(trial.round.drops().front().bonus == Bonus::points_1000);
}

TEST_CASE("The paddle grows or shrinks, and the later bonus wins") {
    const auto [first, second, width] = GENERATE(table<Bonus, Bonus, float>(
        {{Bonus::shorter, Bonus::longer, 126}, {Bonus::longer, Bonus::shorter, 54.6F}}));
    Trial trial({.drops = {on_paddle(first), on_paddle(second)}});
    trial.play(30);
    CHECK(trial.round.paddle().box().width == Approx(width));
}

TEST_CASE("A sticky paddle holds the ball until it is launched") {
    Trial trial(under(Bonus::sticky, {falling_ball}));
    trial.play(60);
    trial.play(1, point_at(100));
    CHECK(trial.ball().at.x == Approx(110));
    trial.play(1, fire);
    CHECK(trial.ball().velocity.y < 0);
}

TEST_CASE("An armed paddle shoots the bricks above its ends") {
    Trial trial(under(Bonus::armed), level_with("cd"));
    trial.play(90);
    CHECK(!trial.round.board().at(target).stands);
    CHECK(trial.round.board().at(target + 1).stands);
}

TEST_CASE("A frozen paddle does not move") {
    Trial trial(under(Bonus::frozen));
    trial.play(1);
    trial.play(59, point_at(100));
    CHECK(trial.round.paddle().box().centre().x == 280);
    trial.play(1, point_at(100));
    CHECK(trial.round.paddle().box().centre().x == 100);
}

TEST_CASE("A ghost paddle is solid only while it moves") {
    const bool moves = GENERATE(false, true);
    Trial trial(under(Bonus::ghost, {{{290, 300}, {0, 1}, Round::ball_radius}}));
    for (int tick = 0; tick < 50; ++tick) trial.play(1, point_at(moves && tick % 2 == 0 ? 282 : 280));
    CHECK(trial.count<BallLost>() == (moves ? 0 : 1));
}

TEST_CASE("Extra balls join in, up to twelve, and only the last one lost counts") {
    Trial trial({.balls = {falling_ball}, .drops = std::vector(20, on_paddle(Bonus::extra_ball))},
                hopeless_level());
    trial.play(1);
    CHECK(trial.round.balls().size() == 12);
    trial.play(3000, point_at(0));
    CHECK(trial.count<SpareBallLost>() == 11);
    CHECK(trial.count<BallLost>() == 1);
}

TEST_CASE("A piercing ball goes straight through") {
    Trial trial(under(Bonus::piercing, {rising_ball}), level_with("#"));
    trial.play(20);
    CHECK(trial.ball().at.y < 100);
}

TEST_CASE("An explosive ball destroys the neighbours of what it hits") {
    Trial trial(under(Bonus::explosive, {rising_ball}), level_with("ccc"));
    trial.play(10);
    CHECK(trial.count<BrickDestroyed>() == 2);
}

TEST_CASE("Four in ten hits of a weak ball fail") {
    int failures = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        Trial trial(under(Bonus::weak, {rising_ball}, seed), level_with("d"));
        trial.play(10);
        failures += trial.round.board().at(target).stands ? 1 : 0;
    }
    CHECK(failures == Approx(400).margin(45));
}

TEST_CASE("Wild bounces are random, and never level") {
    std::set<float> slants;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Trial trial(under(Bonus::chaos, {{{530, 200}, {1, -1}, Round::ball_radius}}, seed));
        trial.play(12);
        slants.insert(trial.ball().velocity.y);
        CHECK(std::abs(trial.ball().velocity.y) > 1.3F);
    }
    CHECK(slants.size() > 20);
}

TEST_CASE("The ball is made fast or slow") {
    const auto [bonus, speed] = GENERATE(table<Bonus, float>({{Bonus::fast, 5.72F}, {Bonus::slow, 3.08F}}));
    Trial trial(under(bonus, {rising_ball}));
    trial.play(2);
    CHECK(length(trial.ball().velocity) == Approx(speed));
}

TEST_CASE("The floor saves a ball") {
    Trial trial(under(Bonus::floor, {{{50, 400}, {0, 1}, Round::ball_radius}}));
    trial.play(40);
    CHECK(trial.count<BallLost>() == 0);
    CHECK(trial.ball().velocity.y < 0);
}

TEST_CASE("A random bonus may be any other") {
    std::set<Bonus> seen;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Trial trial(under(Bonus::random, {}, seed));
        trial.play(1);
        seen.insert(std::get<BonusCaught>(trial.events.front()).bonus);
    }
    CHECK(seen.size() == bonus_kinds.size() - 1);
    CHECK(!seen.contains(Bonus::random));
}

TEST_CASE("A joker collects the good bonuses on screen, and no others") {
    Trial trial({.drops = {{Bonus::slow, {50, 50}},
                           on_paddle(Bonus::joker),
                           {Bonus::darkness, {90, 50}},
                           {Bonus::joker, {130, 50}}}});
    trial.play(1);
    CHECK(trial.round.timed_bonuses().has(Bonus::slow));
    REQUIRE(trial.round.drops().size() == 1);
    CHECK(trial.round.drops().front().bonus == Bonus::darkness);
}

TEST_CASE("Running effects can be ended, or given 7 s more") {
    const auto [bonus, ticks] = GENERATE(table<Bonus, int>({{Bonus::reset, 0}, {Bonus::more_time, 17 * 60}}));
    Trial trial({.drops = {on_paddle(Bonus::floor), on_paddle(bonus)}});
    trial.play(1);
    CHECK(trial.round.timed_bonuses().ticks_left(Bonus::floor) == ticks);
    CHECK(!trial.round.timed_bonuses().has(Bonus::slow));
}

TEST_CASE("A magnet attracts only its own kind") {
    const Bonus magnet = GENERATE(Bonus::good_magnet, Bonus::bad_magnet);
    Trial trial({.drops = {on_paddle(magnet), {Bonus::slow, {50, 200}}, {Bonus::darkness, {500, 200}}}});
    trial.play(150);
    CHECK(trial.round.timed_bonuses().has(Bonus::slow) == (magnet == Bonus::good_magnet));
    CHECK(trial.round.timed_bonuses().has(Bonus::darkness) == (magnet == Bonus::bad_magnet));
}

}  // namespace arcade::brick
