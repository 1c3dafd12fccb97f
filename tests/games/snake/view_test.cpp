#include "games/snake/view/view.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "arcade/game/descriptor.hpp"
#include "games/snake/play.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::snake {

game::Descriptor descriptor();

namespace {

/// A view on rules, drawn at 32 pixels to a cell.
struct Scene {
    explicit Scene(const Opening& opening = {}) : rules({}, opening) {}

    void tick(const Input& input = {}) {
        rules.tick(input);
        view.tick(cues);
    }
    const testing::Sketchpad& draw(float blend = 1, bool calm = false) {
        const Vec2 size = rules.field() * cell_size;
        view.draw(pad.canvas(size, calm).inside(Box::of_size(size), rules.field()), {english, blend});
        return pad;
    }
    bool shows(std::string_view art) { return !draw().places_of(art).empty(); }

    Classic rules;
    View view{rules};
    Pilot pilot{rules};
    sound::Cues cues;
    lang::Language english{"en"};
    testing::Sketchpad pad;
};

void show_everything(const game::Game& game, const lang::Language& language) {
    testing::Sketchpad pad;
    game.draw(pad.canvas({960, 640}).inside({0, 0, 960, 640}, game.field()), {language, 0.5F});
    for (const auto& readout : game.hud({language}).readouts) (void)language(readout.label);
    for (const auto& figure : game.summary()) (void)language(figure.label);
}

}  // namespace

TEST_CASE("a run to its end finds all its art, sounds and phrases in each language") {
    for (const std::string_view code : lang::codes) {
        const lang::Language language(code);
        const auto game = descriptor().start({.seed = 3, .waits_for_input = true});
        for (const char* device : {".keyboard", ".mouse", ".touch", ".pad"}) {
            CHECK_NOTHROW(language(std::string(game->hud({language}).prompt) + device));
        }
        sound::Cues cues;
        for (int tick = 0; tick < 6000; ++tick) {
            game->tick(game->score() < 250 ? game->autoplay() : Input{}, cues);
            if (tick % 5 == 0) show_everything(*game, language);
        }
        CHECK(game->outcome() == Outcome::lost);
        CHECK(game->hud({language}).prompt.empty());
        for (const auto& cue : cues) (void)assets::get("audio/effects/", cue.effect);
        CHECK_NOTHROW(assets::get("audio/music/", game->music()));
        for (const auto& hint : descriptor().hints) CHECK_NOTHROW(language(hint.text));
        for (const auto& legend : descriptor().legend) CHECK_NOTHROW(language(legend.text));
    }
}

TEST_CASE("the detail gives whole cells, head first") {
    const nlohmann::json detail = descriptor().start({})->detail();
    CHECK(detail["body"].dump() == "[[5,10],[4,10],[3,10]]");
    CHECK(detail["food"].size() == 1);
    CHECK(detail["food"][0][1].is_number_integer());
    CHECK(detail["step_ms"] == 200);
}

TEST_CASE("the head glides without a jump, from the first step to a celebrated full board") {
    Scene scene({.board = {8, 6}, .body = {{3, 2}, {2, 2}, {1, 2}}});
    while (scene.rules.outcome() == Outcome::undecided) {
        const Vec2 before = scene.view.focus();
        scene.tick(scene.pilot.decide());
        REQUIRE(length(scene.view.focus() - before) < 0.26F);
        scene.draw(0);
    }
    for (int tick = 0; tick < 30; ++tick) scene.tick();
    CHECK(scene.draw().shows_text(scene.english("snake.full-board")));
    CHECK(scene.shows("snake/petal"));
}

TEST_CASE("a turn is seen and heard in the tick of its press") {
    Scene turning;
    Scene going_on;
    turning.tick(press({Action::up}));
    going_on.tick();
    CHECK(turning.draw().places_of("snake/head") != going_on.draw().places_of("snake/head"));
    CHECK(turning.cues.back().effect == "snake/turn");
}

TEST_CASE("the mouth opens only near food, and meals climb in pitch") {
    Scene scene({.food = Cell{11, 10}});
    scene.tick(scene.pilot.decide());
    CHECK_FALSE(scene.shows("snake/jaw"));
    while (scene.rules.meals() == 0) scene.tick(scene.pilot.decide());
    CHECK(scene.shows("snake/jaw"));
    CHECK(scene.draw().shows_text("+10"));

    while (scene.rules.meals() < 10) scene.tick(scene.pilot.decide());
    std::erase_if(scene.cues, [](const sound::Cue& cue) { return cue.effect != "snake/eat"; });
    REQUIRE(scene.cues.size() == 10);
    CHECK(std::ranges::adjacent_find(scene.cues, std::greater_equal{}, &sound::Cue::semitones) ==
          scene.cues.end());
}

TEST_CASE("a crash dazes the snake, and shakes it unless the canvas is calm") {
    Scene scene({.food = Cell{3, 3}});
    while (scene.rules.outcome() == Outcome::undecided) scene.tick();
    scene.tick();
    CHECK(scene.shows("snake/eye-dazed"));
    CHECK(scene.cues.back().priority == sound::Priority::vital);
    CHECK(scene.draw(1, true).places_of("snake/head") != scene.draw().places_of("snake/head"));
}

TEST_CASE("little of a long snake's picture changes from one tick to the next") {
    Scene scene;
    while (scene.rules.meals() < 500) scene.tick(scene.pilot.decide());
    std::set<std::uint64_t> before;
    for (const gfx::Quad& quad : scene.draw().list) before.insert(quad.fingerprint());
    scene.tick(scene.pilot.decide());
    std::set<std::pair<int, int>> changed_cells;
    for (const gfx::Quad& quad : scene.draw().list) {
        if (!before.contains(quad.fingerprint())) changed_cells.emplace(quad.place.x / 32, quad.place.y / 32);
    }
    CHECK(changed_cells.size() < 100);
}

}  // namespace arcade::snake
