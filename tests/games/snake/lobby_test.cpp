#include "games/snake/lobby/lobby.hpp"

#include <ranges>
#include <set>

#include <nlohmann/json.hpp>

#include "arcade/game/game.hpp"
#include "arcade/ui/layout.hpp"
#include "games/snake/play.hpp"
#include "support/catch.hpp"
#include "support/fake_services.hpp"

namespace arcade::snake {

TEST_CASE("the board chooser opens the cleared boards and the next") {
    testing::FakeServices services;
    services.bests["furthest"] = 4;
    const auto lobby = make_lobby(services.services);
    lobby->open_chooser("maze", {}, "board");
    services.press("board-6");
    CHECK(services.notices == std::vector<std::string>{"Clear board 5 first."});
    CHECK(services.choices.empty());
    services.press("board-5");
    CHECK(services.screen_name().empty());
    CHECK(lobby->describe("maze", services.choices, "board") == "5. Rabbit Hole");
    CHECK(descriptor().start(spec_of("maze", services.choices))->detail()["board"] == 5);

    for (const auto& [kept, repaired] : {std::pair{"20", "5"}, {"3", "3"}, {"x", "1"}}) {
        Choices choices{{"board", kept}};
        lobby->repair("maze", choices);
        CHECK(choices["board"] == repaired);
    }
}

TEST_CASE("repairing keeps every valid pick, whichever mode is looked at") {
    testing::FakeServices services;
    services.bests["furthest"] = 29;
    const auto lobby = make_lobby(services.services);
    for (int count = 0; const Twists twists : every_mix()) {
        const Choices picked{
            {"board", std::to_string(1 + count++ % 30)}, {"mix", mix_id(twists)}, {"pace", "wild"}};
        Choices choices = picked;
        for (const game::Mode& mode : descriptor().modes) lobby->repair(mode.id, choices);
        REQUIRE(choices == picked);
    }
}

TEST_CASE("the lobby lists every mix once, and no board") {
    testing::FakeServices services;
    const auto lobby = make_lobby(services.services);
    const auto mixes = std::ranges::to<std::set>(lobby->values_of("mix"));
    CHECK(mixes.size() == 256);
    for (const char* mix : {"plain", "mayhem", "wrap+zen"}) CHECK(mixes.contains(mix));
    CHECK(lobby->values_of("board").empty());
}

TEST_CASE("the mix chooser sets any mix, and only the named ones rank") {
    testing::FakeServices services;
    const auto lobby = make_lobby(services.services);
    lobby->open_chooser("remix", {}, "mix");
    services.press("mix-wormhole");
    CHECK(lobby->ranks("remix", services.choices));
    services.press("twist-dark");
    CHECK(services.choices["mix"] == "wrap+twins+dark");
    CHECK_FALSE(lobby->ranks("remix", services.choices));
    CHECK(lobby->describe("remix", services.choices, "mix") == "Your own mix");
    services.press("twist-dark");
    CHECK(services.choices["mix"] == "wormhole");
    CHECK_FALSE(lobby->ranks("versus", {{"people", "2"}}));
}

TEST_CASE("the choosers' targets are large enough and inside the window") {
    testing::FakeServices services(GENERATE("en", "zh-Hans", "zh-Hant"));
    services.window = GENERATE(Vec2{480, 480}, Vec2{480, 960}, Vec2{1280, 720});
    make_lobby(services.services)->open_chooser("", {}, GENERATE("board", "mix"));
    CHECK(std::ranges::all_of(services.compose(), [&](const ui::Target& target) {
        const Box window = Box::of_size(services.window);
        return std::min(target.box.width, target.box.height) >= ui::touch_size &&
               united(window, target.box) == window;
    }));
}

TEST_CASE("flags set their options, and a wrong one names its valid values") {
    testing::FakeServices services;
    const auto lobby = make_lobby(services.services);
    const auto with_flags = [&](std::string_view mode, const game::FlagValues& flags) {
        RunSpec spec = spec_of(mode);
        lobby->take_flags(flags, spec);
        return spec;
    };
    CHECK(with_flags("maze", {{"stage", "30"}}) == spec_of("maze", {{"board", "30"}}));
    CHECK(with_flags("remix", {{"mix", "twins+wrap"}}) == spec_of("remix", {{"mix", "wormhole"}}));
    const Choices duel{{"people", "2"}, {"rivals", "0"}};
    CHECK(with_flags("versus", duel) == spec_of("versus", duel));
    CHECK_THROWS_WITH(with_flags("maze", {{"stage", "31"}}), Catch::Contains("1 to 30"));
    CHECK_THROWS_AS(with_flags("remix", {{"mix", "gold"}}), std::invalid_argument);
    CHECK_THROWS_AS(with_flags("classic", {{"stage", "2"}}), std::invalid_argument);
}

TEST_CASE("a match has one person and five rivals unless told otherwise; a remix has its pace and lawn") {
    const auto match = descriptor().start(spec_of("versus"));
    CHECK(spec_of("versus").seats == 1);
    CHECK(spec_of("versus", {{"people", "2"}}).seats == 2);
    CHECK(match->detail()["snakes"].size() == 6);
    const auto remix = descriptor().start(spec_of("remix", {{"pace", "wild"}, {"lawn", "large"}}));
    CHECK(remix->field() == Vec2{36, 24});
    CHECK(remix->detail()["step_ms"] == 95);
}

TEST_CASE("every achievement is earned by playing") {
    std::map<std::string_view, std::int64_t> best;
    std::map<std::string_view, std::int64_t> total;
    const auto play = [&](std::string_view mode, const Choices& choices, std::uint64_t seed) {
        game::Game game(descriptor().start(spec_of(mode, choices, seed)));
        for (sound::Cues cues; game.simulation().outcome() == Outcome::undecided; cues.clear())
            game.tick(game.autoplay(), cues);
        Tallies tallies;
        game.simulation().tally(tallies);
        for (const auto& [id, count] : tallies) {
            best[id] = std::max(best[id], count);
            total[id] += count;
        }
    };
    play("maze", {{"board", "30"}}, 1);
    play("remix", {{"mix", "mayhem"}, {"pace", "wild"}, {"lawn", "medium"}}, 1);
    for (std::uint64_t seed = 0; seed < 6; ++seed) play("versus", {}, seed);

    const lang::Language english("en");
    for (const auto& [id, tally, goal, over] : descriptor().achievements) {
        CAPTURE(id);
        CHECK((over == game::Achievement::Over::one_run ? best : total)[tally] >= goal);
        CHECK_NOTHROW(assets::get("art/snake/awards/", id));
        CHECK_NOTHROW(english("snake.award." + std::string(id) + ".how"));
    }
}

}  // namespace arcade::snake
