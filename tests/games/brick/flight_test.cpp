#include <utility>

#include "play.hpp"

namespace arcade::brick {
namespace {

constexpr Vec2 backdrop{360, 600};
constexpr Box paddle_far_away{0, 5000, 80, 15};

bool is_clear(const Ball& ball, const Wall& wall, Box paddle) {
    const Circle core{ball.at, ball.radius - 0.01F};
    const auto holds_ball = [&](const Brick& brick) { return brick.stands && overlaps(core, brick.box); };
    const Box bounds = core.bounds();
    return bounds.x >= 0 && bounds.right() <= backdrop.x && bounds.y >= 0 && !overlaps(core, paddle) &&
           std::ranges::none_of(wall.bricks(), holds_ball);
}

/// Whether the straight path between two places of a ball cuts a standing brick.
bool cuts_brick(Vec2 from, const Ball& ball, const Wall& wall) {
    return std::ranges::any_of(wall.bricks(), [&](const Brick& brick) {
        return brick.stands && sweep(Circle{from, ball.radius - 0.01F}, ball.at - from, brick.box);
    });
}

/// Half of the classic wall, which leaves corners and gaps of one brick everywhere.
std::vector<Brick> ragged_bricks(Random& random) {
    std::vector<Brick> bricks = classic_bricks();
    for (Brick& brick : bricks) brick.stands = random.chance(0.5F);
    return bricks;
}

}  // namespace

TEST_CASE("A ball never goes through or into bricks that do not break, even far above top speed") {
    const Flight flight(backdrop);
    const Box floor{0, 170, backdrop.x, 15};
    int brick_contacts = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        Random random(seed);
        Wall wall(Box::of_size(backdrop), ragged_bricks(random));
        const float speed = seed % 2 == 0 ? 8 : 40;
        Ball ball = ball_at({random.between(8, 352), seed % 3 == 0 ? 160.F : 25.F},
                            {random.between(-speed, speed), speed});
        Vec2 from = ball.at;
        bool is_sound = true;
        const auto end_leg = [&] {
            is_sound = is_sound && !cuts_brick(std::exchange(from, ball.at), ball, wall);
        };
        for (int tick = 0; tick < 200; ++tick) {
            flight.advance(ball, wall, floor, [&](const Contact& contact) {
                brick_contacts += contact.surface == Surface::brick ? 1 : 0;
                end_leg();
            });
            end_leg();
            is_sound = is_sound && is_clear(ball, wall, floor) && std::abs(ball.velocity.y) == speed;
        }
        CAPTURE(seed);
        REQUIRE(is_sound);
    }
    CHECK(brick_contacts > 1000);
}

TEST_CASE("A ball that flies exactly into a corner comes straight back") {
    const auto [start, bricks] = GENERATE(table<Vec2, std::vector<Brick>>({
        {{23.5F, 23.5F}, {}},
        {{143.5F, 93.5F}, {{{120, 50, 60, 20}}, {{60, 70, 60, 20}}}},
        {{140, 90}, {{{60, 50, 60, 20}}}},
    }));
    Wall wall(Box::of_size(backdrop), bricks);
    Ball ball = ball_at(start, {-8, -8});
    for (int tick = 0; tick < 4; ++tick)
        Flight(backdrop).advance(ball, wall, paddle_far_away, [](const Contact&) {});
    CHECK(ball.velocity == Vec2{8, 8});
}

TEST_CASE("A ball that the paddle shoves or squeezes against a rail is never inside either, and gets away") {
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        Random random(seed);
        const float side = seed % 2 == 0 ? 1.F : -1.F;
        const auto from_rail = [side](float distance) { return 180 + side * (180 - distance); };
        const float gap = seed % 3 == 0 ? 15 : random.between(0, 30);
        const Vec2 at{from_rail(random.between(7.5F, 25)), random.between(560, 598)};
        Classic game({.ball = ball_at(at, {random.between(-8, 8), seed % 5 == 0 ? 8.F : 4.F})});
        const float closing = random.between(0, 8);
        bool is_sound = true;
        int ticks = 0;
        for (; ticks < 30 && game.lives() == 3 && game.ball().at.y > 555; ++ticks) {
            game.tick(point_at(from_rail(40 + gap + closing * static_cast<float>(std::max(0, 3 - ticks)))));
            is_sound = is_sound && is_clear(game.ball(), game.wall(), game.paddle().box());
        }
        CAPTURE(seed);
        REQUIRE(is_sound);
        REQUIRE(ticks < 30);
    }
}

TEST_CASE("At top speed, with a paddle that jumps about, the ball is inside nothing and never levels out") {
    int returns = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Classic game({.seed = seed, .bricks = ragged_bricks(random), .wall_number = 16});
        bool is_sound = true;
        for (int tick = 0; tick < 1500 && game.outcome() == Outcome::undecided; ++tick) {
            Input input = fire;
            input.pointer = Vec2{game.ball().at.x + random.between(-110, 110), 0};
            game.tick(input);
            returns += count_events<Returned>(game);
            if (game.phase() != Classic::Phase::rally) continue;
            is_sound = is_sound && is_clear(game.ball(), game.wall(), game.paddle().box()) &&
                       std::abs(game.ball().velocity.y) == 8;
        }
        CAPTURE(seed);
        REQUIRE(is_sound);
    }
    CHECK(returns > 100);
}

TEST_CASE("A rally straight up and down an empty lane does not last") {
    const auto seed = GENERATE(range<std::uint64_t>(0, 10));
    Classic game({.seed = seed, .bricks = {{{0, 50, 60, 20}}}, .ball = ball_at({180, 500}, {0, -4})});
    for (int tick = 0; tick < 600; ++tick) game.tick({});
    CHECK(game.ball().at.x != 180);
}

}  // namespace arcade::brick
