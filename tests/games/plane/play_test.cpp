#include <set>

#include <nlohmann/json.hpp>

#include "games/plane/descriptor.hpp"
#include "games/plane/flight.hpp"
#include "games/plane/pilot/pilot.hpp"
#include "games/plane/showing.hpp"
#include "games/plane/view/scenery.hpp"
#include "games/plane/view/view.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::plane {

namespace {

constexpr int twenty_minutes = 20 * 60 * ticks_per_second;

/// A run and its view, for looking at what a situation draws.
struct Scene {
    explicit Scene(Sky sky) : rules({}, std::move(sky)) {}

    void play(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            rules.tick({});
            view.tick(cues);
        }
    }
    std::vector<gfx::PixelRect> places_of(std::string_view art, bool calm = false) {
        view.draw(pad.canvas(field_size, calm), {english});
        return pad.places_of(art);
    }

    Classic rules;
    View view{rules};
    sound::Cues cues;
    testing::Sketchpad pad;
    lang::Language english{"en"};
};

}  // namespace

TEST_CASE("The computer player passes level 20, and its runs end") {
    Classic rules({.seed = GENERATE(range<std::uint64_t>(100, 112))});
    const Pilot pilot(rules);
    while (rules.outcome() == Outcome::undecided && rules.statistics().ticks < twenty_minutes)
        rules.tick(pilot.decide());
    CAPTURE(rules.statistics().ticks, rules.score());
    CHECK(rules.level() > 20);
    CHECK(rules.outcome() == Outcome::lost);
}

TEST_CASE("A whole run has all its art, phrases and sounds in each language") {
    game::Game run(descriptor().start({.mode = "classic", .seed = 7}));
    sound::Cues cues;
    for (int tick = 0, after_end = 0; after_end < 60 && tick < twenty_minutes; ++tick) {
        run.tick(run.autoplay(), cues);
        if (run.simulation().outcome() == Outcome::lost) ++after_end;
        if (tick % 47 == 0 || after_end > 0) show_everything(run);
    }
    std::set<std::string_view> heard;
    for (const sound::Cue& cue : cues) heard.insert(cue.effect);
    for (const std::string_view effect : heard) CHECK_NOTHROW(assets::get("audio/effects/", effect));
    CHECK(heard.contains("shooter/death"));
    CHECK(run.simulation().detail()["player"]["hp"] == 0);
}

TEST_CASE("The hints and the legend have their words in each language") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    for (const game::Hint& hint : descriptor().hints) CHECK_NOTHROW(language(hint.text));
    for (const game::Legend& entry : descriptor().legend) CHECK_NOTHROW(language(entry.text));
}

TEST_CASE("The on-screen buttons appear only with their setting") {
    const Scene scene({});
    CHECK(scene.view.hud({scene.english}).buttons.empty());
    const auto buttons = scene.view.hud({scene.english, 1, true}).buttons;
    REQUIRE(buttons.size() == 3);
    CHECK((buttons[0].id == "left" && buttons[0].action == Action::nudge_left));
    CHECK((buttons[1].id == "fire" && buttons[1].action == Action::fire));
    CHECK((buttons[2].id == "right" && buttons[2].action == Action::nudge_right));
}

TEST_CASE("A kill explodes, sounds and shows its score in the same tick") {
    Scene scene(about_to_kill());
    scene.play(1);
    CHECK(scene.places_of("shooter/fireball").size() == 1);
    CHECK(scene.places_of("shooter/spark").size() == 20);
    CHECK(scene.pad.shows_text("+100"));
    CHECK(scene.cues.at(0).effect == "shooter/explode-small");
}

TEST_CASE("Only a damaged enemy smokes") {
    Enemy enemy = Enemy::of(EnemyType::medium, {100, 100});
    enemy.hit_points = GENERATE(1, 2);
    Scene scene({.enemies = {enemy}});
    scene.play(10);
    CHECK(scene.places_of("shooter/smoke").empty() == (enemy.hit_points == 2));
}

TEST_CASE("A shield warns before it ends, even with reduced motion") {
    Scene scene({.player = {.shield_left = 91}});
    CHECK(scene.places_of("shooter/shield-failing", true).empty());
    scene.play(1);
    CHECK(scene.places_of("shooter/shield-failing", true).size() == 1);
}

TEST_CASE("The field's edges flare after a hit, and stay red on the last heart") {
    const int hearts = GENERATE(3, 2);
    Scene scene({.player = {.hearts = hearts}, .enemies = {rammer()}});
    CHECK(scene.places_of("shooter/danger").empty());
    scene.play(5);
    CHECK(scene.places_of("shooter/danger").size() == 2);
    CHECK(scene.places_of("shooter/danger", true).empty() == (hearts == 3));
    scene.play(60);
    CHECK(scene.places_of("shooter/danger").empty() == (hearts == 3));
}

TEST_CASE("The player's plane falls for a moment and is then gone") {
    Scene scene({.player = {.hearts = 1}, .enemies = {rammer()}});
    scene.play(10);
    CHECK_FALSE(scene.places_of("plane/player").empty());
    scene.play(30);
    CHECK(scene.places_of("plane/player").empty());
}

TEST_CASE("A held on-screen button moves the plane by a tap, and after a moment as a key does") {
    Classic rules({});
    rules.tick(Input{.held = {Action::nudge_left}, .pressed = {Action::nudge_left}});
    fly(rules, 14, {.held = {Action::nudge_left}});
    CHECK(rules.sky().player.box.x == player_start.x - 20);
    fly(rules, 10, {.held = {Action::nudge_left}});
    CHECK(rules.sky().player.box.x == player_start.x - 70);
}

TEST_CASE("No enemy is hit before it is in sight") {
    CHECK(flown({.enemies = {Enemy::of(EnemyType::small, {100, -33})}, .bullets = {{110, 0, 6, 15}}}, 1)
              .score() == 0);
}

TEST_CASE("A gift is named as it is caught, and a heart too many says so") {
    const auto [hearts, words] =
        GENERATE(table<int, std::string>({{2, "Restore a heart"}, {3, "Hearts full"}}));
    Scene scene({.player = {.hearts = hearts}, .pickups = {catchable(Gift::heart)}});
    scene.play(10);
    scene.places_of("plane/player");
    CHECK(scene.pad.shows_text(words));
}

TEST_CASE("The sea changes after five levels") {
    CHECK(Scene({.statistics = {.kills = 49}}).places_of("plane/world/lagoon").empty());
    CHECK_FALSE(Scene({.statistics = {.kills = 50}}).places_of("plane/world/lagoon").empty());
}

TEST_CASE("The sea covers the field without a gap at any time and scale") {
    const float scale = GENERATE(0.59F, 0.883F, 1.F, 2.67F);
    const gfx::PixelSize window{static_cast<int>(480 * scale), static_cast<int>(800 * scale)};
    for (int tick = 0; tick < 200'000; tick += 997) {
        testing::Sketchpad pad;
        draw_scenery({pad.list, pad, window, scale, false}, field_size, static_cast<float>(tick));
        int covered_from = window.height;
        for (const gfx::PixelRect tile : pad.places_of("plane/world/sea")) {
            if (tile.y + tile.height >= covered_from) covered_from = tile.y;
        }
        REQUIRE(covered_from <= 0);
    }
}

}  // namespace arcade::plane
