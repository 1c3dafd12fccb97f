#include "play.hpp"

namespace arcade::brick {
namespace {

/// One brick, and a ball about to break it.
ClassicDefinition last_brick(int wall_number = 1) {
    return {
        .bricks = {{.box = {0, 50, 60, 20}}}, .ball = ball_at({30, 80}, {0, -4}), .wall_number = wall_number};
}

/// The vx of a ball that falls straight down at `x` and meets the centred paddle in tick `tick`.
float vx_after_falling(int tick, float x, std::uint64_t seed) {
    const float y = 567.5F - static_cast<float>(tick) + 0.5F;
    Classic game({.seed = seed, .ball = ball_at({x, y}, {0, 1})});
    REQUIRE(play_until<Returned>(game) == tick);
    return game.ball().velocity.x;
}

}  // namespace

TEST_CASE("A new game has a 360x600 field, an 80x15 paddle at y = 575 and three lives") {
    const Classic game(ClassicDefinition{});
    CHECK(game.field() == Vec2{360, 600});
    CHECK(game.paddle().box() == Box{140, 575, 80, 15});
    CHECK(game.lives() == 3);
}

TEST_CASE("The wall is five rows of six 60x20 bricks from y = 50") {
    const Classic game(ClassicDefinition{});
    REQUIRE(game.wall().standing() == 30);
    auto brick = game.wall().bricks().begin();
    for (const float y : {50.F, 70.F, 90.F, 110.F, 130.F}) {
        for (const float x : {0.F, 60.F, 120.F, 180.F, 240.F, 300.F})
            CHECK((brick++)->box == Box{x, y, 60, 20});
    }
}

TEST_CASE("Keys move the paddle 8 a tick, the pointer moves it at once, and it stays on the field") {
    Classic game(ClassicDefinition{});
    game.tick(Input{.move = {1, 0}});
    CHECK(game.paddle().box().x == 148);
    game.tick(Input{.move = {-0.5F, 0}});
    CHECK(game.paddle().box().x == 144);
    game.tick(point_at(300));
    CHECK(game.paddle().box().centre().x == 300);
    game.tick(point_at(9000));
    CHECK(game.paddle().box().right() == 360);
    game.tick(point_at(-9000));
    CHECK(game.paddle().box().x == 0);
}

TEST_CASE("The ball is 15 across, waits at (187.5, 507.5) and is served at (4, -4)") {
    Classic game(ClassicDefinition{});
    for (int tick = 0; tick < 100; ++tick) game.tick(Input{.held = {Action::fire}, .move = {1, 0}});
    CHECK(game.ball().radius == 7.5F);
    CHECK(game.ball().at == Vec2{187.5F, 507.5F});
    game.tick(fire);
    CHECK(game.ball().velocity == Vec2{4, -4});
    CHECK(game.ball().at == Vec2{191.5F, 503.5F});
}

TEST_CASE("A brick scores 10 and turns the ball back") {
    Classic game({.ball = ball_at({30, 170}, {1, -4})});
    play_until<BrickBroken>(game);
    CHECK(game.score() == 10);
    CHECK(game.wall().standing() == 29);
    CHECK(game.ball().velocity == Vec2{1, 4});
}

TEST_CASE("Two bricks hit together both break, and the ball bounces once") {
    SECTION("side by side") {
        Classic game({.ball = ball_at({GENERATE(119.F, 120.F, 121.F), 170}, {0, -4})});
        play_until<BrickBroken>(game);
        CHECK(game.score() == 20);
        CHECK(game.ball().velocity == Vec2{0, 4});
    }
    SECTION("one above the other") {
        Classic game({.bricks = {{{60, 50, 60, 20}}, {{60, 70, 60, 20}}, {{300, 50, 60, 20}}},
                      .ball = ball_at({130.5F, 73}, {-4, -4})});
        game.tick({});
        CHECK(game.score() == 20);
        CHECK(game.ball().velocity == Vec2{4, -4});
    }
}

TEST_CASE("Off the paddle vx is 10 x (h - 0.5), and vy turns upward") {
    const float h = GENERATE(0.F, 0.25F, 0.5F, 0.9F, 1.F);
    Classic game({.ball = ball_at({140 + 80 * h - 1.5F, 565.5F}, {3, 4})});
    game.tick({});
    CHECK(game.ball().velocity.x == Approx(10 * (h - 0.5F)).margin(1e-4));
    CHECK(game.ball().velocity.y == -4);
}

TEST_CASE("The paddle's corner returns the ball at the widest angle, and a ball just past it is missed") {
    Classic caught({.ball = ball_at({133, 550}, {0, 4})});
    play_until<Returned>(caught);
    CHECK(caught.ball().velocity == Vec2{-5, -4});

    Classic missed({.ball = ball_at({132.5F, 550}, {0, 4})});
    play_until<BallLost>(missed);
    CHECK(missed.lives() == 2);
}

TEST_CASE("The ball meets the paddle where it is in this very tick") {
    Classic game({.ball = ball_at({300, 566}, {0, 4})});
    game.tick(point_at(300));
    CHECK(game.ball().velocity == Vec2{0, -4});
}

TEST_CASE("A paddle that jumps onto the ball returns a high one and lets a low one fall") {
    Classic high({.ball = ball_at({60, 580}, {0, 4})});
    high.tick(point_at(60));
    CHECK(high.ball().velocity.y == -4);

    Classic low({.ball = ball_at({60, 586}, {0, 4})});
    low.tick(point_at(60));
    CHECK(low.ball().velocity.y == 4);
}

TEST_CASE("Each lost ball costs a life and is served anew; the third ends the run") {
    Classic game(ClassicDefinition{});
    for (const int lives : {2, 1, 0}) {
        CHECK(game.outcome() == Outcome::undecided);
        CHECK(game.ball().at == Vec2{187.5F, 507.5F});
        game.tick(fire);
        while (count_events<BallLost>(game) == 0) game.tick(point_at(game.ball().at.x < 180 ? 360 : 0));
        CHECK(game.lives() == lives);
    }
    CHECK(game.outcome() == Outcome::lost);
    game.tick(fire);
    CHECK(game.events().empty());
}

TEST_CASE("A cleared wall is announced and rebuilt, and score and lives carry on") {
    Classic game(last_brick());
    play_until<WallCleared>(game);
    CHECK(game.balls().empty());
    CHECK(play_until<WallRebuilt>(game, fire) == 75);
    CHECK(game.wall().standing() == 1);
    CHECK(game.wall_number() == 2);
    CHECK(game.score() == 10);
    CHECK(game.lives() == 3);
}

TEST_CASE("Each cleared wall makes both components 5% faster, up to double") {
    const auto [cleared, speed] =
        GENERATE(table<int, double>({{1, 4.2}, {2, 4.41}, {14, 7.9197}, {15, 8}, {5000, 8}}));
    Classic game(last_brick(cleared));
    play_until<WallRebuilt>(game);
    game.tick(fire);
    CHECK(game.ball().velocity.x == Approx(speed));
    CHECK(game.ball().velocity.y == Approx(-speed));
}

TEST_CASE("After 300 ticks without a brick the paddle adds -2 to 2 to vx, kept within 5") {
    std::vector<float> from_middle;
    std::vector<float> from_ends;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        REQUIRE(vx_after_falling(299, 180, seed) == 0);
        from_middle.push_back(vx_after_falling(300, 180, seed));
        from_ends.push_back(vx_after_falling(300, seed % 2 == 0 ? 141 : 219, seed));
    }
    CHECK(std::ranges::min(from_middle) == Approx(-1.9).margin(0.1));
    CHECK(std::ranges::max(from_middle) == Approx(1.9).margin(0.1));
    CHECK(std::ranges::min(from_ends) == -5);
    CHECK(std::ranges::max(from_ends) == 5);
}

TEST_CASE("Breaking a brick starts the 300 ticks again") {
    Classic game({.ball = ball_at({180, 560}, {0, -2})});
    CHECK(play_until<Returned>(game) > 300);
    CHECK(game.ball().velocity.x == 0);
}

}  // namespace arcade::brick
