#include "games/brick/view/levels_view.hpp"

#include <regex>
#include <set>

#include "games/brick/descriptor.hpp"
#include "games/brick/pilot/pilot.hpp"
#include "games/brick/sets/files.hpp"
#include "games/brick/view/level_looks.hpp"
#include "level_play.hpp"
#include "support/run_properties.hpp"
#include "whole_game.hpp"

namespace arcade::brick {
namespace {

std::string without_colours(std::string_view art) {
    static const std::regex colour("#[0-9a-f]{6}");
    return std::regex_replace(std::string(assets::get("art/", art).bytes), colour, "");
}

}  // namespace

TEST_CASE("No two bricks or bonuses differ in colour alone") {
    std::set<std::string> drawings;
    for (const BrickKind& kind : brick_kinds) {
        if (kind.symbol != 'v')
            drawings.insert(without_colours(level_look_of(brick_for(kind.symbol, {})).art));
    }
    for (const BonusKind& kind : bonus_kinds) drawings.insert(without_colours(art_of(kind.bonus)));
    CHECK(drawings.size() == 25 + 29);
}

TEST_CASE("A hidden brick shows once it is hit, and armour shows the hits it has left") {
    Board board(level_with("v"));
    LevelEvents events;
    for (const char* art : {"", "brick/bricks/armour-3", "brick/bricks/armour-2", "brick/bricks/armour-1"}) {
        CHECK(level_look_of(board.at(target)).art == art);
        board.strike(target, {}, events);
    }
}

TEST_CASE("A level shows its title and author") {
    const lang::Language english("en");
    game::Game game = game_of(spec_with({level_with("")}));
    sound::Cues cues;
    game.tick({}, cues);
    testing::Sketchpad pad;
    game.view().draw(pad.canvas(game.simulation().field()), {english});
    CHECK(pad.shows_text("Trial"));
    CHECK(pad.shows_text("by Ann"));
}

TEST_CASE("A bonus falls with its name until one of its kind has been caught") {
    const lang::Language english("en");
    Level level = hopeless_level();
    for (const std::size_t cell : {target, target - 5}) {
        level.bricks.at(cell) = 'c';
        level.bonuses.at(cell) = 'l';
    }
    Levels game({set_of({level})});
    LevelsView view(game);
    Pilot<LevelsOutlook> pilot(game);
    testing::Sketchpad pad;
    sound::Cues cues;
    std::set<std::pair<int, bool>> seen;
    for (int tick = 0; tick < 9000 && game.statistics().bonuses < 2; ++tick) {
        game.tick(pilot.decide());
        view.tick(cues);
        if (game.round().drops().empty() || game.round().drops().front().at.y < 380) continue;
        view.draw(pad.canvas(game.field()), {english});
        seen.emplace(game.statistics().bonuses, pad.shows_text("Extra life"));
    }
    CHECK(seen == std::set{std::pair{0, true}, std::pair{1, false}});
}

TEST_CASE("Darkness veils the field") {
    const lang::Language english("en");
    game::Game game = game_of(spec_with({level_with("ddddddd", "ddddddd")}));
    sound::Cues cues;
    testing::Sketchpad pad;
    const auto is_veil = [](const gfx::Quad& quad) {
        const auto* color = std::get_if<gfx::Color>(&quad.paint);
        return color != nullptr && color->alpha > 230 && quad.place == gfx::PixelRect{0, 0, 560, 460};
    };
    bool is_dark = false;
    for (int tick = 0; tick < 3000 && !is_dark; ++tick) {
        // It waits under the bricks, where the pilot would dodge.
        game.tick(tick < 60 ? game.autoplay() : point_at(440), cues);
        if (!game.view().hud({english}).prompt.empty()) game.tick(fire, cues);
        game.view().draw(pad.canvas(game.simulation().field()), {english});
        is_dark = std::ranges::any_of(pad.list, is_veil);
    }
    CHECK(is_dark);
    CHECK(game.view().hud({english}).timers.front().art == "brick/bonuses/darkness");
}

TEST_CASE("Every title, world and achievement has its words") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    for (std::size_t level = 0; level < 40; ++level) {
        CHECK_NOTHROW(title_of(*our_set(), level, language) + language(world_of(level).name));
    }
    for (const game::Achievement& award : descriptor().achievements) {
        const std::string key = "brick.award." + std::string(award.id);
        CHECK_NOTHROW(language(key) + language(key + ".how"));
        CHECK_NOTHROW(assets::get("art/brick/awards/", award.id));
    }
}

TEST_CASE(
    "The computer player wins all 40 levels without a skip, earning every achievement and sounding every "
    "cue") {
    const std::array languages{lang::Language("en"), lang::Language("zh-Hans"), lang::Language("zh-Hant")};
    game::Game game = game_of(levels_spec("normal", 1));
    testing::Sketchpad pad;
    std::set<std::string_view> heard;
    sound::Cues cues;
    for (std::size_t tick = 0; game.simulation().outcome() == Outcome::undecided; ++tick) {
        game.tick(game.autoplay(), cues);
        for (const sound::Cue& cue : cues) heard.insert(cue.effect);
        cues.clear();
        if (tick % 100 == 0) show_everything(game, languages.at(tick % 3), pad);
    }
    CHECK(game.simulation().outcome() == Outcome::won);
    const auto tallies = testing::tallies_of(game.simulation());
    CHECK(tallies.at("cleared") == 40);
    for (const game::Achievement& award : descriptor().achievements) {
        CAPTURE(award.id);
        CHECK(tallies.at(award.tally) >= award.goal);
    }
    heard.insert("brick/lose-ball");  // The test of a whole classic run hears this one.
    for (const std::string_view effect : heard) CHECK_NOTHROW(assets::get("audio/effects/", effect));
    CHECK(heard.size() == assets::under("audio/effects/brick/").size());
}

}  // namespace arcade::brick
