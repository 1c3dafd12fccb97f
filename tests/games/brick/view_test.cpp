#include <set>

#include <nlohmann/json.hpp>

#include "games/brick/descriptor.hpp"
#include "games/brick/view/looks.hpp"
#include "play.hpp"
#include "whole_game.hpp"

namespace arcade::brick {

TEST_CASE("The rows are #f44336, #e91e63, #9c27b0, #673ab7 and #3f51b5") {
    const auto [row, hex] = GENERATE(table<std::size_t, std::string>(
        {{0, "f44336"}, {1, "e91e63"}, {2, "9c27b0"}, {3, "673ab7"}, {4, "3f51b5"}}));
    const std::vector<Brick> bricks = classic_bricks();
    for (const Brick& brick : std::span(bricks).subspan(row * 6, 6)) {
        CHECK(look_of(brick).color == gfx::rgb(static_cast<std::uint32_t>(std::stoul(hex, nullptr, 16))));
        CHECK(assets::get("art/", look_of(brick).art).bytes.find("#" + hex) != std::string_view::npos);
    }
}

TEST_CASE("A whole run has all of its art, sounds and phrases") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    game::Game game = game_of(classic_spec());
    testing::Sketchpad pad;
    sound::Cues cues;
    for (int tick = 0; tick < 20000 && game.simulation().outcome() == Outcome::undecided; ++tick) {
        game.tick(game.simulation().score() <= 300 ? game.autoplay() : fire, cues);
        if (tick % 5 == 0) show_everything(game, language, pad);
    }
    REQUIRE(game.simulation().outcome() == Outcome::lost);
    show_everything(game, language, pad);

    std::set<std::string_view> heard;
    for (const sound::Cue& cue : cues) heard.insert(assets::get("audio/effects/", cue.effect).name);
    CHECK(heard.size() == 7);
    CHECK_NOTHROW(assets::get("audio/music/", game.view().music()));
}

TEST_CASE("How to play has its pictures and words") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    const game::Descriptor about = descriptor();
    const auto check = [&](std::string_view art, std::string_view text) {
        CHECK_NOTHROW(assets::get("art/", art));
        CHECK_NOTHROW(language(text));
    };
    for (const game::Hint& hint : about.hints) check(hint.picture, hint.text);
    for (const game::Legend& legend : about.legend) check(legend.art, legend.text);
}

TEST_CASE("A waiting ball has a guide and a prompt, and a flying one has neither") {
    const lang::Language english("en");
    game::Game game = game_of(classic_spec());
    testing::Sketchpad pad;
    sound::Cues cues;
    for (const bool waits : {true, false}) {
        game.tick(waits ? Input{} : fire, cues);
        game.view().draw(pad.canvas(game.simulation().field()), {english});
        CHECK(pad.places_of("brick/arrow").empty() != waits);
        CHECK(game.view().hud({english}).prompt.empty() != waits);
    }
}

TEST_CASE("The paddle is drawn at its latest place, whatever the blend") {
    const lang::Language english("en");
    game::Game game = game_of(classic_spec());
    testing::Sketchpad pad;
    sound::Cues cues;
    game.tick(point_at(300), cues);
    game.view().draw(pad.canvas(game.simulation().field()), {english, 0});
    CHECK(pad.places_of("brick/paddle") == std::vector<gfx::PixelRect>{{260, 575, 80, 15}});
}

TEST_CASE("Break sounds climb through a rally") {
    game::Game game = game_of(classic_spec());
    sound::Cues cues;
    for (int tick = 0; tick < 5000 && game.simulation().score() < 50; ++tick)
        game.tick(game.autoplay(), cues);
    std::erase_if(cues, [](const sound::Cue& cue) { return cue.effect != "brick/break"; });
    REQUIRE(cues.size() >= 5);
    for (std::size_t note = 1; note < 5; ++note) CHECK(cues[note].semitones > cues[note - 1].semitones);
}

TEST_CASE("The script's detail describes an endless game") {
    CHECK(descriptor().start(classic_spec())->detail() == nlohmann::json::parse(R"({
        "balls": [{"x": 187.5, "y": 507.5, "vx": 0, "vy": 0}], "paddle": {"x": 180, "width": 80},
        "bricks_left": 30, "lives": 3, "level": 1, "level_count": null})"));
}

}  // namespace arcade::brick
