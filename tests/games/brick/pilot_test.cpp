#include "games/brick/pilot/pilot.hpp"

#include "play.hpp"

namespace arcade::brick {

TEST_CASE("The computer player clears twenty walls, up to top speed, without losing a ball") {
    Classic game({.seed = 1});
    Pilot<ClassicOutlook> pilot(game);
    // A minute a wall.
    while (game.wall_number() <= 20 && game.statistics().ticks < 72000 && game.lives() == 3)
        game.tick(pilot.decide());
    CAPTURE(game.statistics().ticks);
    CHECK(game.lives() == 3);
    CHECK(game.wall_number() == 21);
}

TEST_CASE("The computer player hits a lone brick with its first return") {
    const auto index = GENERATE(range<std::size_t>(0, 30));
    Classic game({.bricks = {classic_bricks()[index]}, .ball = ball_at({100, 200}, {2, 4})});
    Pilot<ClassicOutlook> pilot(game);
    int returns = 0;
    while (game.score() == 0 && returns < 2 && game.lives() == 3) {
        game.tick(pilot.decide());
        returns += count_events<Returned>(game);
    }
    CHECK(game.score() == 10);
}

}  // namespace arcade::brick
