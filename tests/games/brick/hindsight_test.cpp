#include "games/brick/parts.hpp"
#include "level_play.hpp"
#include "support/last_tick.hpp"

namespace arcade::brick {
namespace {

constexpr Input serve_from_the_corner{.pressed = {Action::fire}, .pointer = Vec2{}};

}  // namespace

TEST_CASE("A classic run's loss is blamed on its last ball") {
    Classic game({.wall_number = 3});
    const testing::LastTick last = testing::lose<ClassicParts>(game, serve_from_the_corner);
    REQUIRE(last.is_traceable(length(game.ball().velocity)));
    CHECK(last.culprit->shape.centre.x == game.ball().at.x);
    CHECK(ClassicParts::milestones(game).deaths == 3);
    CHECK(ClassicParts::milestones(game).levels == 2);
}

TEST_CASE("A set's loss is blamed on its last ball, and its milestones count from where it began") {
    Level empty = level_with("");
    empty.bricks.fill(Level::nothing);
    Levels game({.set = set_of({empty, empty, hopeless_level()}), .start = {.level = 1, .lives = 2}});
    const testing::LastTick last = testing::lose<LevelsParts>(game, serve_from_the_corner);
    REQUIRE(last.is_traceable(game.round().ball_speed()));
    CHECK(last.culprit->shape.centre.y > Level::field.y);
    CHECK(LevelsParts::milestones(game).deaths == 2);
    CHECK(LevelsParts::milestones(game).levels == 1);
}

}  // namespace arcade::brick
