#include <set>

#include <nlohmann/json.hpp>

#include "games/fruit/descriptor.hpp"
#include "games/fruit/pilot/pilot.hpp"
#include "games/fruit/view/view.hpp"
#include "scenes.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::fruit {
namespace {

/// A prepared scene with its view.
struct Show {
    explicit Show(std::vector<Placement> fruits) : rules(Setup{.fruits = std::move(fruits)}) {}

    void play(int ticks, bool calm = false) {
        for (int tick = 0; tick < ticks; ++tick) {
            rules.tick({});
            view.tick(cues);
            view.draw(pad.canvas(crate.size(), calm), {language});
        }
    }

    std::vector<std::uint64_t> shapes() const {
        std::vector<std::uint64_t> prints;
        for (const gfx::Quad& quad : pad.list) {
            if (testing::Sketchpad::source<gfx::ShapeSource>(quad)) prints.push_back(quad.fingerprint());
        }
        return prints;
    }

    Rules rules;
    View view{rules};
    sound::Cues cues;
    testing::Sketchpad pad;
    lang::Language language{"en"};
};

void show_everything(const game::Game& run, const lang::Language& language) {
    testing::Sketchpad pad;
    const gfx::Canvas canvas = pad.canvas(run.field());
    run.draw(canvas, {language});
    game::Hud hud = run.hud({language});
    if (hud.aside) hud.readouts.push_back(*hud.aside);
    for (const game::Readout& readout : hud.readouts) {
        canvas.text(language(readout.label), {}, {});
        std::get<game::Drawing>(readout.value)(canvas, {0, 0, 200, 200});
    }
    for (const game::Figure& figure : run.summary()) canvas.text(language(figure.label), {}, {});
}

TEST_CASE("whole runs can be drawn and heard in every language") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    const bool is_autoplay = GENERATE(true, false);
    const auto run = descriptor().start({.mode = "classic", .seed = 1});
    sound::Cues cues;
    for (int tick = 0, after = 0; after < 60; ++tick) {
        run->tick(is_autoplay ? run->autoplay() : click_at(240), cues);
        if (run->outcome() != Outcome::undecided) ++after;
        if (tick % 15 == 0) show_everything(*run, language);
    }
    for (const sound::Cue& cue : cues) CHECK_NOTHROW(assets::get("audio/effects/", cue.effect));
    CHECK_NOTHROW(assets::get("audio/music/", run->music()));
}

TEST_CASE("every level, hint, legend and prompt has its pictures and phrases") {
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
    for (int level = 1; level <= classic.levels; ++level) show(look_of(level).body, look_of(level).name);
    for (const std::string device : {"keyboard", "mouse", "touch", "pad"})
        CHECK_NOTHROW(language("fruit.prompt." + device));
    show("fruit/card", "fruit.tagline");
    show("fruit/backdrop", "fruit.goal");
}

TEST_CASE("the detail gives the held and next levels and each fruit") {
    const auto run = descriptor().start({.mode = "classic", .seed = 5});
    const nlohmann::json before = run->detail();
    sound::Cues cues;
    run->tick(click_at(240), cues);
    const nlohmann::json after = run->detail();
    CHECK(after["held"] == before["next"]);
    const int level = before["held"];
    CHECK(after["fruits"][0] ==
          nlohmann::json{{"level", level}, {"x", 240}, {"y", 86}, {"r", classic.radius(level)}});
}

TEST_CASE("the same seed and inputs give the same game") {
    const auto play = [] {
        const auto run = descriptor().start({.mode = "classic", .seed = 9});
        sound::Cues cues;
        for (int tick = 0; tick < 2000; ++tick) run->tick(run->autoplay(), cues);
        return run->detail();
    };
    CHECK(play() == play());
}

TEST_CASE("the computer player wins at least half of its runs") {
    int wins = 0;
    for (std::uint64_t seed = 101; seed <= 110; ++seed) {
        Rules rules(Setup{.seed = seed});
        Pilot pilot(rules);
        while (rules.outcome() == Outcome::undecided) rules.tick(pilot.decide());
        CHECK(rules.highest_level() >= 9);
        if (rules.outcome() == Outcome::won) ++wins;
    }
    CHECK(wins >= 5);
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

TEST_CASE("a landing squashes the fruit and has a sound") {
    Show show({{5, {.at = {240, 300}}}});
    while (!show.rules.pile().fruits().front().has_landed) show.play(1);
    const gfx::PixelRect body = show.pad.places_of(look_of(5).body).back();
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
    const gfx::PixelRect body = show.pad.places_of(look_of(11).body).back();
    CHECK(body.width == 231);
    CHECK(body.y + body.height <= 801);
}

}  // namespace
}  // namespace arcade::fruit
