#include <nlohmann/json.hpp>

#include "games/brick/descriptor.hpp"
#include "games/brick/lobby/runs.hpp"
#include "games/brick/pilot/levels_pilot.hpp"
#include "level_play.hpp"

namespace arcade::brick {
namespace {

constexpr Input skip{.pressed = {Action::item_1}};

void pilot_until(Levels& game, const std::function<bool()>& is_done) {
    LevelsPilot pilot(game);
    for (int tick = 0; tick < 20000 && !is_done(); ++tick) game.tick(pilot.decide());
    REQUIRE(is_done());
}

}  // namespace

TEST_CASE("The difficulties differ in lives, paddle and speed") {
    const auto [name, lives, width, speed] = GENERATE(table<std::string, int, float, float>(
        {{"easy", 5, 104, 3.6F}, {"normal", 4, 84, 4.4F}, {"hard", 3, 66, 5.2F}}));
    const auto game = descriptor().start({"levels", {{"difficulty", name}}});
    sound::Cues cues;
    game->tick(fire, cues);
    const nlohmann::json detail = game->detail();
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
    pilot_until(game, [&] { return game.feats().bonuses == 1; });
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
        game.tick({.pressed = {Action::fire}, .pointer = Vec2{}});
        losses += count_in<BallLost>(game.events());
    }
    CHECK(losses == 4);
    CHECK(game.outcome() == Outcome::lost);
}

TEST_CASE("A lost run may go on from the start of its level, with new lives and no score") {
    Levels game({.set = set_of({level_with(""), level_with("dd")}), .start = {1, 1, 700}});
    CHECK(!game.can_play_on());
    for (int tick = 0; tick < 9000 && !game.can_play_on(); ++tick)
        game.tick({.pressed = {Action::fire}, .pointer = Vec2{}});
    const int revision = game.resume_revision();
    game.play_on();
    CHECK(game.outcome() == Outcome::undecided);
    CHECK(game.checkpoint() == Checkpoint{1, 4, 0});
    CHECK(game.resume_revision() > revision);
    game.tick({});
    CHECK(game.round().board().left() == 3);
    CHECK(game.round().holds_ball());
    pilot_until(game, [&] { return game.outcome() == Outcome::won; });
    CHECK(game.score() == 300 + 2000);
    CHECK(!game.can_play_on());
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
    CHECK(game.stage() == Levels::Stage::playing);
    pilot_until(game, [&] { return game.round().board().left() == 1; });
    game.tick({.pressed = {GENERATE(Action::item_1, Action::use_item)}});
    CHECK(game.checkpoint() == Checkpoint{1, 4, 400});
    CHECK(game.feats().cleared == 0);
}

TEST_CASE("A level may be skipped after 30 s of play without a brick") {
    Levels game({set_of({hopeless_level()})});
    for (int tick = 0; tick < 2000; ++tick) game.tick({});
    game.tick(fire);
    const std::int64_t launched = game.feats().ticks;
    pilot_until(game, [&] { return game.can_skip(); });
    CHECK(game.feats().ticks - launched == 1800);
}

TEST_CASE("A level with nothing to break shows for 2 s") {
    Level picture = level_with("E#@");
    picture.bricks.front() = Level::nothing;
    Levels game({set_of({picture, picture, level_with("")})});
    pilot_until(game, [&] { return game.level_index() == 2; });
    CHECK(game.feats().ticks == 240);
    CHECK(game.score() == 0);
}

TEST_CASE("A resumed run is at the start of its level, and goes on as the unbroken one does") {
    RunOptions options{"levels", {{"difficulty", "hard"}}, 7};
    const auto game = descriptor().start(options);
    sound::Cues cues;
    const int first_revision = game->resume_revision();
    while (game->detail()["level"] == 1) game->tick(game->autoplay(), cues);
    CHECK(game->resume_revision() > first_revision);
    options.resume_point = game->resume_point();
    const auto resumed = descriptor().start(options);
    for (int tick = 0; tick < 600; ++tick) {
        const Input input = game->autoplay();
        game->tick(input, cues);
        resumed->tick(input, cues);
    }
    CHECK(resumed->detail() == game->detail());
    CHECK(resumed->score() == game->score());
    CHECK(game->resume_point() == options.resume_point);
}

TEST_CASE("A damaged resume point is refused") {
    const std::string good = R"({"version":1,"level":40,"lives":6,"score":5000000000})";
    const auto resume = [](const std::string& point) {
        return descriptor().start({.mode = "levels", .resume_point = point});
    };
    CHECK(resume(good)->score() == 5'000'000'000);
    for (std::size_t size = 1; size < good.size(); ++size) CHECK_THROWS(resume(good.substr(0, size)));
    CHECK_THROWS(resume("[]"));
    for (const char* patch : {R"({"version":2})", R"({"level":0})", R"({"level":41})", R"({"level":"2"})",
                              R"({"lives":0})", R"({"lives":7})", R"({"lives":null})", R"({"score":-1})",
                              R"({"score":1e300})", R"({"score":18446744073709551615})"}) {
        nlohmann::json point = nlohmann::json::parse(good);
        point.merge_patch(nlohmann::json::parse(patch));
        CHECK_THROWS(resume(point.dump()));
    }
}

TEST_CASE("Classic counts bricks, walls and chains") {
    const auto game = descriptor().start({"classic"});
    sound::Cues cues;
    while (game->score() < 300) game->tick(game->autoplay(), cues);
    game::Tallies tallies;
    game->tally(tallies);
    for (const auto& [id, count] : {std::pair{"bricks", 30}, {"cleared", 1}, {"flawless", 1}}) {
        CHECK(std::ranges::find(tallies, id, &game::Tally::id)->count == count);
    }
}

}  // namespace arcade::brick
