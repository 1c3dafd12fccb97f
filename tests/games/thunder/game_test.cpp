#include "arcade/game/game.hpp"

#include <nlohmann/json.hpp>

#include "games/thunder/descriptor.hpp"
#include "games/thunder/view/scene.hpp"
#include "range.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::thunder {
namespace {

/// Throws if any art or phrase is missing.
void show(const game::Game& game, testing::Sketchpad& pad, const lang::Language& language) {
    game.view().draw(pad.canvas(game.simulation().field()), {language});
    const game::Hud hud = game.view().hud({language});
    for (const game::Readout& readout : hud.readouts) static_cast<void>(language(readout.label));
    for (const game::HudButton& button : hud.buttons) static_cast<void>(assets::get("art/", button.art));
    for (const game::Figure& figure : game.view().summary()) static_cast<void>(language(figure.label));
    static_cast<void>(assets::get("audio/music/", game.view().music()));
}

bool is_enemy_shot(const gfx::Quad& quad) {
    const auto* art = testing::Sketchpad::source<gfx::ArtSource>(quad);
    return art &&
           std::ranges::any_of(std::array{"pellet", "ember", "needle", "blade", "orb", "bomb", "missile"},
                               [art](const char* name) { return art->svg->name.ends_with(name); });
}

}  // namespace

TEST_CASE("whole runs, won and lost, have all their art, words and sounds, with enemy shots on top") {
    const auto [mode, ship, is_piloted] =
        GENERATE(table<const char*, const char*, bool>({{"campaign", "falcon", true},
                                                        {"campaign", "falcon", false},
                                                        {"practice", "rapier", true},
                                                        {"boss-rush", "bison", true}}));
    const std::array languages{lang::Language("en"), lang::Language("zh-Hans"), lang::Language("zh-Hant")};
    game::Game game(descriptor().start(spec_for(mode, Difficulty::easy, 3, ship)));
    testing::Sketchpad pad;
    sound::Cues cues;
    for (std::size_t tick = 0; tick < longest_run && game.simulation().outcome() == Outcome::undecided;
         ++tick) {
        cues.clear();
        game.tick(is_piloted ? game.autoplay() : Input{}, cues);
        for (const sound::Cue& cue : cues) static_cast<void>(assets::get("audio/effects/", cue.effect));
        if (tick % 23 != 0) continue;
        show(game, pad, languages.at(tick % languages.size()));
        REQUIRE(std::all_of(std::ranges::find_if(pad.list, is_enemy_shot), pad.list.end(), is_enemy_shot));
    }
    show(game, pad, languages.front());
    CHECK(game.simulation().outcome() == (is_piloted ? Outcome::won : Outcome::lost));
}

TEST_CASE("every attack and every grade of every ship has its words or picture") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    for (const Stage& stage : campaign_stages()) {
        for (const Encounter& encounter : stage.encounters) {
            for (const BossPhase& phase : encounter.boss->phases) {
                for (const Move& move : phase.moves) CHECK_NOTHROW(language(move.name));
            }
        }
    }
    for (const ShipModel& ship : ship_models) {
        for (std::size_t grade = 0; grade < grades.size(); ++grade)
            CHECK_NOTHROW(assets::get("art/", art_of(ship, grade)));
    }
}

TEST_CASE("the briefing says that it is loading until all of the stage's art is made") {
    const lang::Language language("en");
    game::Game game(descriptor().start({.mode = "practice", .choices = {{"start", "city"}}}));
    testing::Sketchpad pad;
    sound::Cues cues;
    for (int tick = 0; tick < 20; ++tick) game.tick({}, cues);
    const auto says_loading = [&] {
        game.view().draw(pad.canvas(game.simulation().field()), {language});
        return pad.shows_text(language("thunder.loading"));
    };
    CHECK(says_loading());
    REQUIRE(pad.preload() != nullptr);
    REQUIRE(std::ssize(pad.preload()->images) < Campaign::briefing_ticks - 30);
    pad.preload()->made = pad.preload()->images.size() - 1;
    CHECK(says_loading());
    ++pad.preload()->made;
    CHECK_FALSE(says_loading());
}

TEST_CASE("every achievement is earned by playing") {
    std::map<std::string_view, std::int64_t> best;
    for (const RunSpec& spec :
         {spec_for("campaign", Difficulty::hard, 1), spec_for("boss-rush", Difficulty::easy, 1),
          spec_for("campaign", Difficulty::easy, 1)}) {
        game::Game game(descriptor().start(spec));
        sound::Cues cues;
        for (int tick = 0; tick < longest_run && game.simulation().outcome() == Outcome::undecided;
             ++tick, cues.clear())
            game.tick(game.autoplay(), cues);
        Tallies tallies;
        game.simulation().tally(tallies);
        for (const Tally& tally : tallies) best[tally.id] = std::max(best[tally.id], tally.count);
    }
    for (const game::Achievement& achievement : descriptor().achievements) {
        CAPTURE(achievement.id);
        CHECK(best.at(achievement.tally) >= achievement.goal);
        CHECK_NOTHROW(assets::get("art/thunder/awards/", achievement.id));
    }
    CHECK(best.at("reached") == 12);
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
