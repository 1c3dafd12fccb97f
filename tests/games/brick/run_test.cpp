#include "support/run_properties.hpp"
#include "whole_game.hpp"

namespace arcade::brick {
namespace {

void autoplay_until(game::Game& game, const std::function<bool(const game::Simulation&)>& is_done) {
    sound::Cues cues;
    for (int tick = 0; tick < 30000 && !is_done(game.simulation()); ++tick) game.tick(game.autoplay(), cues);
    REQUIRE(is_done(game.simulation()));
}

/// Serves from the corner, and stays there.
void lose_until(game::Game& game, int lives) {
    sound::Cues cues;
    for (int tick = 0; tick < 30000 && game.simulation().detail()["lives"] != lives; ++tick)
        game.tick(Input{.pressed = {Action::fire}, .pointer = Vec2{}}, cues);
    REQUIRE(game.simulation().detail()["lives"] == lives);
}

game::Game continued(const game::Game& left, const RunSpec& spec) {
    std::unique_ptr<game::Simulation> simulation = descriptor().start(spec);
    simulation->load(left.simulation().save());
    return game::Game(std::move(simulation));
}

/// Every kind of brick, and every bonus.
Level crowded_level() {
    Level level = level_with("");
    for (std::size_t cell = 0; cell < 8 * Level::columns; ++cell) {
        level.bricks.at(cell) = brick_kinds.at(cell % brick_kinds.size()).symbol;
        level.bonuses.at(cell) = static_cast<char>(bonus_kinds.at(cell % bonus_kinds.size()).bonus);
    }
    return level;
}

}  // namespace

TEST_CASE("A classic run is a value") {
    testing::require_a_value(descriptor(), classic_spec(GENERATE(1U, 2U, 3U)), 6000);
}

TEST_CASE("A run through our levels is a value") {
    const auto [difficulty, level] =
        GENERATE(table<std::string, int>({{"easy", 1}, {"normal", 10}, {"hard", 27}, {"easy", 40}}));
    RunSpec spec = levels_spec(difficulty, static_cast<std::uint64_t>(level));
    spec.choices["level"] = std::to_string(level);
    testing::require_a_value(descriptor(), spec, 8000);
}

TEST_CASE("A run through another set is a value, whatever its bricks and bonuses") {
    Level picture = level_with("E");
    picture.bricks.front() = Level::nothing;
    RunSpec spec = spec_with({picture, level_with("d", "b"), crowded_level(), crowded_level()});
    spec.seed = GENERATE(1U, 2U, 3U, 4U);
    testing::require_a_value(descriptor(), spec, 8000);
}

TEST_CASE("Leaving on the last life refunds nothing") {
    const RunSpec spec = levels_spec("easy");
    game::Game game = game_of(spec);
    lose_until(game, 1);
    const lang::Language english("en");
    const nlohmann::json account = testing::account_of(continued(game, spec), english);
    CHECK(account["detail"]["lives"] == 1);
    CHECK(account == testing::account_of(game, english));
}

TEST_CASE("Keep playing is a new run from the start of the lost level, with new lives and no score") {
    RunSpec spec = spec_with({level_with(""), level_with("dd")});
    spec.start = R"({"version":1,"level":2,"lives":1,"score":700})";
    game::Game lost = game_of(spec);
    CHECK(!lost.simulation().can_keep_playing());
    lose_until(lost, 0);
    CHECK(lost.simulation().can_keep_playing());
    CHECK(lost.simulation().score() >= 700);

    spec.start = lost.simulation().start_point();
    game::Game game = game_of(spec);
    const nlohmann::json detail = game.simulation().detail();
    CHECK(detail["level"] == 2);
    CHECK(detail["lives"] == 4);
    CHECK(detail["bricks_left"] == 3);
    autoplay_until(game, [](const game::Simulation& run) { return run.outcome() == Outcome::won; });
    CHECK(game.simulation().score() == 300 + 2000);
    CHECK(testing::tallies_of(game.simulation()).at("bricks") == 3);
    CHECK(!game.simulation().can_keep_playing());
}

TEST_CASE("A run from a start point is at the start of its level, and goes on as the unbroken one does") {
    const lang::Language english("en");
    RunSpec spec = levels_spec("hard", 7);
    game::Game game = game_of(spec);
    CHECK(game.simulation().place(english) == "Level 1");
    autoplay_until(game, [](const game::Simulation& run) { return run.detail()["level"] == 2; });
    CHECK(game.simulation().place(english) == "Level 2");
    spec.start = game.simulation().start_point();
    game::Game later = game_of(spec);
    sound::Cues cues;
    for (int tick = 0; tick < 600; ++tick) {
        const Command command = game.autoplay();
        game.tick(command, cues);
        later.tick(command, cues);
    }
    CHECK(later.simulation().detail() == game.simulation().detail());
    CHECK(later.simulation().score() == game.simulation().score());
    CHECK(game.simulation().start_point() == spec.start);
}

TEST_CASE("A released start point is read, and a damaged one is refused") {
    const std::string good = R"({"level":40,"lives":6,"score":5000000000,"version":1})";
    const auto start_at = [](const std::string& point) {
        RunSpec spec = levels_spec();
        spec.start = point;
        return descriptor().start(spec);
    };
    CHECK(start_at(good)->score() == 5'000'000'000);
    CHECK(start_at(good)->start_point() == good);
    for (std::size_t size = 1; size < good.size(); ++size) CHECK_THROWS(start_at(good.substr(0, size)));
    CHECK_THROWS(start_at("[]"));
    for (const char* patch : {R"({"version":2})", R"({"level":0})", R"({"level":41})", R"({"level":"2"})",
                              R"({"lives":0})", R"({"lives":7})", R"({"lives":null})", R"({"score":-1})",
                              R"({"score":1e300})", R"({"score":18446744073709551615})"}) {
        nlohmann::json point = nlohmann::json::parse(good);
        point.merge_patch(nlohmann::json::parse(patch));
        CHECK_THROWS(start_at(point.dump()));
    }
}

TEST_CASE("No levels play under a set's name but its own") {
    RunSpec spec = spec_with({level_with("d")});
    spec.levels = GENERATE(std::string(), std::string("Level:"), text_of({level_with("e")}));
    CHECK_THROWS(descriptor().start(spec));
}

TEST_CASE("Classic counts bricks, walls and chains") {
    game::Game game = game_of(classic_spec());
    autoplay_until(game, [](const game::Simulation& run) { return run.score() >= 300; });
    const auto tallies = testing::tallies_of(game.simulation());
    CHECK(tallies.at("bricks") == 30);
    CHECK(tallies.at("cleared") == 1);
    CHECK(tallies.at("flawless") == 1);
    CHECK(tallies.at("chain") > 1);
}

TEST_CASE("A view made in mid-run shows the world, bricks and ball at once, and no title") {
    const lang::Language english("en");
    const bool is_classic = GENERATE(true, false);
    RunSpec spec = is_classic ? classic_spec() : levels_spec();
    spec.choices["level"] = "10";
    game::Game game = game_of(spec);
    autoplay_until(
        game, [&](const game::Simulation& run) { return run.detail()["level"] == (is_classic ? 2 : 11); });
    const Score score = game.simulation().score();
    autoplay_until(game, [&](const game::Simulation& run) { return run.score() > score; });

    testing::Sketchpad pad;
    game::Game later = continued(game, spec);
    later.view().draw(pad.canvas(game.simulation().field()), {english, 0});
    CHECK(pad.places_of("brick/worlds/shore").empty());
    CHECK(!pad.places_of("brick/worlds/reef").empty());
    CHECK(pad.places_of("brick/brick").size() >=
          game.simulation().detail()["bricks_left"].get<std::size_t>());
    CHECK(pad.places_of("brick/ball").at(0).width >= 12);

    sound::Cues cues;
    later.tick({}, cues);
    later.view().draw(pad.canvas(game.simulation().field()), {english});
    CHECK(!pad.shows_text("by Arcade Five"));
}

}  // namespace arcade::brick
