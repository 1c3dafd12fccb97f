#include <nlohmann/json.hpp>

#include "games/brick/descriptor.hpp"
#include "games/brick/pilot/pilot.hpp"
#include "whole_game.hpp"

namespace arcade::brick {
namespace {

constexpr Input skip{.pressed = {Action::item_1}};

void pilot_until(Levels& game, const std::function<bool()>& is_done) {
    Pilot<LevelsOutlook> pilot(game);
    for (int tick = 0; tick < 20000 && !is_done(); ++tick) game.tick(pilot.decide());
    REQUIRE(is_done());
}

}  // namespace

TEST_CASE("The difficulties differ in lives, paddle and speed") {
    const auto [name, lives, width, speed] = GENERATE(table<std::string, int, float, float>(
        {{"easy", 5, 104, 3.6F}, {"normal", 4, 84, 4.4F}, {"hard", 3, 66, 5.2F}}));
    game::Game game = game_of(levels_spec(name));
    sound::Cues cues;
    game.tick(fire, cues);
    const nlohmann::json detail = game.simulation().detail();
    CHECK(detail["lives"] == lives);
    CHECK(detail["paddle"]["width"] == width);
    CHECK(length({detail["balls"][0]["vx"], detail["balls"][0]["vy"]}) == Approx(speed));
    CHECK(detail["level_count"] == 40);
}

TEST_CASE("Bonuses give their points, or a life") {
    const auto [symbol, points, lives] = GENERATE(table<char, int, int>({{'0', 200, 4},
                                                                         {'1', 500, 4},
                                                                         {'2', 1000, 4},
                                                                         {'3', 2000, 4},
                                                                         {'4', 5000, 4},
                                                                         {'5', 10000, 4},
                                                                         {'l', 0, 5}}));
    Level level = hopeless_level();
    level.bricks.at(target) = 'b';
    level.bonuses.at(target) = symbol;
    Levels game({set_of({level})});
    pilot_until(game, [&] { return game.statistics().bonuses == 1; });
    CHECK(game.score() == 200 + points);
    CHECK(game.lives() == lives);
}

TEST_CASE("Levels follow one another, and clearing the last wins") {
    Levels game({set_of({level_with(""), level_with("d")})});
    pilot_until(game, [&] { return game.outcome() != Outcome::undecided; });
    CHECK(game.outcome() == Outcome::won);
    CHECK(game.score() == 300 + 2 * 2000);
}

TEST_CASE("Each lost ball costs a life, and the last ends the run") {
    Levels game({set_of({hopeless_level()})});
    int losses = 0;
    for (int tick = 0; tick < 9000; ++tick) {
        game.tick(Input{.pressed = {Action::fire}, .pointer = Vec2{}});
        losses += count_in<BallLost>(game.events());
    }
    CHECK(losses == 4);
    CHECK(game.outcome() == Outcome::lost);
}

TEST_CASE("A serve goes to the side that the paddle last moved to") {
    const float side = GENERATE(-1.F, 1.F);
    Trial trial({});
    trial.play(1, point_at(280 - 100 * side));
    trial.play(1, point_at(280));
    trial.play(1, fire);
    CHECK(trial.ball().velocity.x * side > 1);
}

TEST_CASE("A level may be skipped once 80% is cleared, for no points") {
    Level level = hopeless_level();
    std::ranges::copy(std::string_view("d.d.d.d"), &level.bricks.at(target));
    Levels game({set_of({level, level})});
    pilot_until(game, [&] { return game.round().board().left() == 2; });
    game.tick(skip);
    CHECK(game.phase() == Levels::Phase::playing);
    pilot_until(game, [&] { return game.round().board().left() == 1; });
    game.tick(Input{.pressed = {GENERATE(Action::item_1, Action::use_item)}});
    CHECK(game.checkpoint() == Checkpoint{1, 4, 400});
    CHECK(game.statistics().cleared == 0);
}

TEST_CASE("A level may be skipped after 30 s of play without a brick") {
    Levels game({set_of({hopeless_level()})});
    for (int tick = 0; tick < 2000; ++tick) game.tick({});
    game.tick(fire);
    const std::int64_t launched = game.statistics().ticks;
    pilot_until(game, [&] { return game.can_skip(); });
    CHECK(game.statistics().ticks - launched == 1800);
}

TEST_CASE("A level with nothing to break shows for 2 s") {
    Level picture = level_with("E#@");
    picture.bricks.front() = Level::nothing;
    Levels game({set_of({picture, picture, level_with("")})});
    pilot_until(game, [&] { return game.level_index() == 2; });
    CHECK(game.statistics().ticks == 240);
    CHECK(game.score() == 0);
}

}  // namespace arcade::brick
