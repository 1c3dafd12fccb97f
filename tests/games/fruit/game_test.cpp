#include <set>

#include <nlohmann/json.hpp>

#include "games/fruit/descriptor.hpp"
#include "games/fruit/start_point.hpp"
#include "show.hpp"
#include "support/catch.hpp"
#include "support/run_properties.hpp"

namespace arcade::fruit {
namespace {

game::Game started_game(std::string_view mode, Choices choices, std::uint64_t seed) {
    const game::Descriptor game = descriptor();
    return game::Game(game.start(game::spec_for(game, mode, std::move(choices), seed)));
}

void show_everything(const game::Game& run, const lang::Language& language) {
    testing::Sketchpad pad;
    const gfx::Canvas canvas = pad.canvas(run.simulation().field());
    run.view().draw(canvas, {language});
    game::Hud hud = run.view().hud({language});
    if (hud.aside) hud.readouts.push_back(*hud.aside);
    for (const game::Readout& readout : hud.readouts) {
        canvas.text(language(readout.label), {}, {});
        std::get<game::Drawing>(readout.value)(canvas, {0, 0, 200, 200});
    }
    for (const game::Figure& figure : run.view().summary()) canvas.text(language(figure.label), {}, {});
}

TEST_CASE("a run of any mode can be copied, saved and loaded at any tick") {
    const Ladder ladder = GENERATE(from_range(ladders));
    const auto [tilt, theme, seed] =
        GENERATE(table<std::string, std::string, std::uint64_t>({{"off", "fruit", 1}, {"on", "faces", 2}}));
    const game::Descriptor game = descriptor();
    RunSpec spec = game::spec_for(game, ladder.mode, {{"tilt", tilt}, {"theme", theme}}, seed);
    testing::require_a_value(game, spec, 2500);

    // These meet a win that plays on, and a loss.
    spec.start =
        start_point_of({Rules({.ladder = ladder, .fruits = last_pair(ladder)}), picture_sets.front()}).dump();
    testing::require_a_value(game, spec, 600);
    if (ladder.mode != "classic") return;
    spec.start = start_point_of({Rules({.fruits = tall_tower()}), picture_sets.front()}).dump();
    testing::require_a_value(game, spec, 600);
}

TEST_CASE("every mode is long, says how far it has come, and senses tilt only if that is on") {
    const game::Descriptor game = descriptor();
    const lang::Language language("en");
    for (const game::Mode& mode : game.modes) {
        CHECK(mode.is_long);
        const auto run = game.start(game::spec_for(game, mode.id));
        CHECK(run->place(language) == "Empty crate");
        const int level = run->detail()["held"];
        run->tick(click_at(240));
        CHECK(run->place(language) == "Top level " + std::to_string(level));
    }
    CHECK(game.senses_tilt({{"tilt", "on"}}));
    CHECK_FALSE(game.senses_tilt({{"tilt", "off"}}));
}

TEST_CASE("a view made in mid-run shows the crate, the sign and the held fruit as an older one does") {
    Show show({.can_tilt = true}, {});
    show.input = {.pointer = Vec2{480, 400}, .tilt = -8};
    show.play(90);
    testing::Sketchpad later;
    View(show.rules, show.theme).draw(later.canvas(crate.size()), {show.language});
    const std::string held = look_of(picture_sets.front(), show.rules.dropper().held()).body;
    for (const std::string& art : {std::string("fruit/crate/floor"), std::string("fruit/next-sign"), held}) {
        REQUIRE_FALSE(later.places_of(art).empty());
        CHECK(later.places_of(art) == show.pad.places_of(art));
    }
}

TEST_CASE("a view made after a loss shows the whole pile dazed") {
    Rules rules({.fruits = tall_tower()});
    run_ticks(rules, 130);
    testing::Sketchpad pad;
    View(rules, std::make_shared<Theme>()).draw(pad.canvas(crate.size()), {lang::Language("en")});
    CHECK(pad.places_of("fruit/faces/dazed").size() == 4);
}

TEST_CASE("whole runs of every mode and theme can be drawn and heard in every language") {
    const std::size_t turn = GENERATE(range(0U, 4U));
    const std::vector<lang::Language> languages(lang::codes.begin(), lang::codes.end());
    game::Game run = started_game(
        ladders.at(turn).mode,
        {{"tilt", turn == 1 ? "on" : "off"}, {"theme", std::string(picture_sets.at(turn % 3).id)}}, 1);
    sound::Cues cues;
    for (std::size_t tick = 0, after = 0; after < 60; ++tick) {
        run.tick(turn == 0 ? run.autoplay() : Command(click_at(240)), cues);
        if (run.simulation().outcome() != Outcome::undecided) ++after;
        if (tick % 25 == 0) show_everything(run, languages.at(tick % languages.size()));
    }
    for (const sound::Cue& cue : cues) CHECK_NOTHROW(assets::get("audio/effects/", cue.effect));
    CHECK_NOTHROW(assets::get("audio/music/", run.view().music()));
}

TEST_CASE("every mode, award, hint, legend and prompt has its pictures and phrases") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    testing::Sketchpad pad;
    const gfx::Canvas canvas = pad.canvas(crate.size());
    const auto show = [&](std::string_view art, std::string_view phrase) {
        CHECK_NOTHROW(canvas.picture(art, crate));
        CHECK_NOTHROW(language(phrase));
    };
    const game::Descriptor game = descriptor();
    std::set<Device> devices;
    for (const game::Hint& hint : game.hints) {
        show(hint.picture, hint.text);
        devices.insert(hint.device);
    }
    CHECK(devices.size() == 4);
    for (const game::Legend& legend : game.legend) show(legend.art, legend.text);
    for (const game::Mode& mode : game.modes) {
        for (const game::Legend& legend : mode.legend) show(legend.art, legend.text);
        if (!mode.goal.empty()) CHECK_NOTHROW(language(mode.goal));
    }
    for (const game::Achievement& award : game.achievements) {
        const std::string id(award.id);
        show("fruit/awards/" + id, "fruit.award." + id);
        CHECK_NOTHROW(language("fruit.award." + id + ".how"));
    }
    for (const std::string device : {"keyboard", "mouse", "touch", "pad"}) {
        CHECK_NOTHROW(language("fruit.prompt." + device));
        CHECK_NOTHROW(language("fruit.tilt-prompt." + device));
    }
    show("fruit/card", "fruit.tagline");
    show("fruit/backdrop", "fruit.goal");
}

TEST_CASE("the detail gives the held and next levels and each fruit") {
    game::Game run = started_game("classic", {}, 5);
    const nlohmann::json before = run.simulation().detail();
    sound::Cues cues;
    run.tick(click_at(240), cues);
    const nlohmann::json after = run.simulation().detail();
    CHECK(after["held"] == before["next"]);
    const int level = before["held"];
    CHECK(after["fruits"][0] ==
          nlohmann::json{{"level", level}, {"x", 240}, {"y", 86}, {"r", classic.radius(level)}});
}

TEST_CASE("the same seed and inputs give the same game") {
    const auto play = [] {
        game::Game run = started_game("classic", {}, 9);
        sound::Cues cues;
        for (int tick = 0; tick < 2000; ++tick) run.tick(run.autoplay(), cues);
        return run.simulation().detail();
    };
    CHECK(play() == play());
}

TEST_CASE("a merge grins, throws juice and shows its score, and a chain rises in pitch") {
    Show show(tower(240, {4, 3, 3}));
    show.play(2);
    CHECK(show.pad.shows_text("+4"));
    CHECK_FALSE(show.pad.places_of("fruit/effects/droplet").empty());
    CHECK_FALSE(show.pad.places_of("fruit/faces/grin").empty());
    std::erase_if(show.cues, [](const sound::Cue& cue) { return cue.effect != "fruit/merge"; });
    REQUIRE(show.cues.size() == 2);
    CHECK(show.cues[1].semitones > show.cues[0].semitones);
}

TEST_CASE("the held fruit never hides the sign with the next one") {
    Show show({.ladder = ladder_of(GENERATE("classic", "reverse"))}, {});
    for (const float x : {240.F, 480.F, 300.F, 0.F, 380.F}) {
        show.input = {.pointer = Vec2{x, 400}};
        show.play(25);
        const gfx::PixelRect sign = show.pad.places_of("fruit/next-sign").at(0);
        const Circle held = show.rules.dropper().shape();
        CAPTURE(x);
        CHECK(std::abs(static_cast<float>(2 * sign.x + sign.width) / 2 - held.centre.x) > held.radius + 25);
    }
}

TEST_CASE("a landing squashes the fruit and has a sound") {
    Show show({{5, {.at = {240, 300}}}});
    while (!show.rules.pile().fruits().front().has_landed) show.play(1);
    const gfx::PixelRect body = show.pad.places_of("fruit/kiwi/body").back();
    CHECK(body.width > body.height);
    REQUIRE(show.cues.size() == 1);
    CHECK(show.cues[0].effect.starts_with("fruit/land"));
}

TEST_CASE("the line pulses only when the pile nears it, and never with reduced motion") {
    const bool is_near = GENERATE(true, false);
    const bool calm = GENERATE(true, false);
    Show show(is_near ? tower(100, {8, 7, 8, 4}) : tower(100, {8}));
    show.play(60, calm);
    const auto first = show.shapes();
    show.play(10, calm);
    CHECK((show.shapes() != first) == (is_near && !calm));
    CHECK(show.pad.places_of("fruit/faces/wince").empty() != is_near);
}

TEST_CASE("a fruit over the line counts down aloud, and the loss dazes the pile") {
    Show show(tall_tower());
    show.play(60);
    CHECK(show.pad.shows_text("1.0"));
    CHECK(show.cues.back().effect == "fruit/danger");
    show.play(110);
    CHECK(show.cues.back().effect == "fruit/overflow");
    CHECK(show.pad.places_of("fruit/faces/dazed").size() == 4);
}

TEST_CASE("the watermelon is celebrated at its full size, inside the crate") {
    Show show(tower(240, {10, 10}));
    show.play(40);
    CHECK(show.cues.back().effect == "fruit/watermelon");
    CHECK(show.pad.shows_text("Watermelon!"));
    const gfx::PixelRect body = show.pad.places_of("fruit/watermelon/body").back();
    CHECK(body.width == 231);
    CHECK(body.y + body.height <= 801);
}

}  // namespace
}  // namespace arcade::fruit
