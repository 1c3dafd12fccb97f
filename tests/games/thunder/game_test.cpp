#include <nlohmann/json.hpp>

#include "games/thunder/descriptor.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::thunder {
namespace {

/// Throws if any art or phrase is missing.
void show(const game::Game& game, testing::Sketchpad& pad, const lang::Language& language) {
    game.draw(pad.canvas(game.field()), {language});
    const game::Hud hud = game.hud({language});
    for (const game::Readout& readout : hud.readouts) static_cast<void>(language(readout.label));
    for (const game::HudButton& button : hud.buttons) static_cast<void>(assets::get("art/", button.art));
    for (const game::Figure& figure : game.summary()) static_cast<void>(language(figure.label));
    static_cast<void>(assets::get("audio/music/", game.music()));
}

bool is_enemy_shot(const gfx::Quad& quad) {
    const auto* art = testing::Sketchpad::source<gfx::ArtSource>(quad);
    return art && std::ranges::any_of(std::array{"pellet", "needle", "orb", "missile"},
                                      [art](const char* name) { return art->svg->name.ends_with(name); });
}

}  // namespace

TEST_CASE("whole runs, won and lost, have all their art, words and sounds, with enemy shots on top") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    const bool is_piloted = GENERATE(true, false);
    const auto game = descriptor().start({.mode = "campaign", .seed = 3});
    testing::Sketchpad pad;
    for (int tick = 0; tick < 20'000 && game->outcome() == Outcome::undecided; ++tick) {
        sound::Cues cues;
        game->tick(is_piloted ? game->autoplay() : Input{}, cues);
        for (const sound::Cue& cue : cues) static_cast<void>(assets::get("audio/effects/", cue.effect));
        if (tick % 29 != 0) continue;
        show(*game, pad, language);
        REQUIRE(std::all_of(std::ranges::find_if(pad.list, is_enemy_shot), pad.list.end(), is_enemy_shot));
    }
    show(*game, pad, language);
    CHECK(game->outcome() == (is_piloted ? Outcome::won : Outcome::lost));
}

TEST_CASE("the hints and the legend have their pictures and words") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    const game::Descriptor thunder = descriptor();
    for (const game::Hint& hint : thunder.hints) {
        CHECK_NOTHROW(assets::get("art/", hint.picture));
        CHECK_NOTHROW(language(hint.text));
    }
    for (const game::Legend& legend : thunder.legend) {
        CHECK_NOTHROW(assets::get("art/", legend.art));
        CHECK_NOTHROW(language(legend.text));
    }
}

TEST_CASE("a run starts with full health, one lane and one of each item") {
    const nlohmann::json detail = descriptor().start({.mode = "campaign"})->detail();
    CHECK(detail["player"]["hp"] == 100);
    CHECK(detail["lanes"] == 1);
    CHECK(detail["items"] == nlohmann::json{{"heal", 1}, {"shield", 1}, {"wingman", 1}, {"power", 1}});
    CHECK(detail["boss"].is_null());
}

}  // namespace arcade::thunder
