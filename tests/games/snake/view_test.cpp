#include "games/snake/view/view.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "arcade/game/game.hpp"
#include "games/snake/parts.hpp"
#include "games/snake/play.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::snake {

namespace {

const lang::Language& english_phrases() {
    static const lang::Language english("en");
    return english;
}

/// A view on rules, drawn at 32 pixels to a cell.
struct Scene {
    explicit Scene(const Setup& setup = {}) : run({}, Solo{setup}) {}
    /// With a new view, on a copy of a run under way.
    explicit Scene(Rules under_way) : run(std::move(under_way)) {}

    void tick(const Command& command = {}) {
        run.tick(command);
        view.tick(cues);
    }
    const testing::Sketchpad& draw(float blend = 1, bool calm = false) {
        const Vec2 size = rules.field() * cell_size;
        view.draw(pad.canvas(size, calm).inside(Box::of_size(size), rules.field()), {english, blend});
        return pad;
    }
    bool shows(std::string_view art) { return !draw().places_of(art).empty(); }

    Rules run;
    const Round& rules = run.round();
    View view{run};
    Pilot pilot{run};
    sound::Cues cues;
    const lang::Language& english = english_phrases();
    testing::Sketchpad pad;
};

void show_everything(const game::Game& game, const lang::Language& language) {
    testing::Sketchpad pad;
    game.view().draw(pad.canvas({960, 640}).inside({0, 0, 960, 640}, game.simulation().field()),
                     {language, 0.5F});
    const game::Hud hud = game.view().hud({language});
    for (const auto& readout : hud.readouts) (void)language(readout.label);
    if (hud.aside) {
        (void)language(hud.aside->label);
        std::get<game::Drawing>(hud.aside->value)(pad.canvas({150, 300}), {0, 0, 150, 300});
    }
    for (const auto& figure : game.view().summary()) (void)language(figure.label);
}

}  // namespace

TEST_CASE("a run to its end finds all its art, sounds and phrases in each language") {
    for (const std::string_view code : lang::codes) {
        const lang::Language language(code);
        RunSpec spec = spec_of("classic", {}, 3);
        spec.waits_for_input = true;
        game::Game game(descriptor().start(spec));
        for (const char* device : {".keyboard", ".mouse", ".touch", ".pad"}) {
            CHECK_NOTHROW(language(std::string(game.view().hud({language}).prompt) + device));
        }
        sound::Cues cues;
        for (int tick = 0; tick < 6000; ++tick) {
            game.tick(game.simulation().score() < 250 ? game.autoplay() : Command{}, cues);
            if (tick % 5 == 0) show_everything(game, language);
        }
        CHECK(game.simulation().outcome() == Outcome::lost);
        CHECK(game.view().hud({language}).prompt.empty());
        for (const auto& cue : cues) (void)assets::get("audio/effects/", cue.effect);
        CHECK_NOTHROW(assets::get("audio/music/", game.view().music()));
        for (const auto& hint : descriptor().hints) CHECK_NOTHROW(language(hint.text));
        for (const auto& legend : descriptor().legend) CHECK_NOTHROW(language(legend.text));
    }
}

TEST_CASE("the other modes find all their art, sounds and phrases in each language") {
    const std::vector runs{spec_of("maze", {{"board", "9"}}),
                           spec_of("maze", {{"board", "30"}}),
                           spec_of("versus"),
                           spec_of("versus", {{"people", "2"}, {"rivals", "0"}}),
                           spec_of("versus", {{"people", "4"}}),
                           spec_of("remix", {{"mix", "mayhem"}}),
                           spec_of("remix", {{"mix", "zen"}})};
    const std::array languages{lang::Language("en"), lang::Language("zh-Hans"), lang::Language("zh-Hant")};
    for (const RunSpec& spec : runs) {
        game::Game game(descriptor().start(spec));
        sound::Cues cues;
        for (std::size_t tick = 0; game.simulation().outcome() == Outcome::undecided; ++tick) {
            game.tick(tick < 5000 ? game.autoplay() : press_toward(directions.at(scrambled(tick) % 4)), cues);
            if (tick % 23 == 0) show_everything(game, languages.at(tick % 3));
        }
        for (int tick = 0; tick < 30; ++tick) game.tick({}, cues);
        for (const auto& language : languages) show_everything(game, language);
        for (const auto& cue : cues) (void)assets::get("audio/effects/", cue.effect);
        CHECK_FALSE(cues.empty());
    }
}

TEST_CASE("each bonus, and poison, has a picture of its own, and a headline when eaten") {
    const auto kind =
        GENERATE(ItemKind::poison, ItemKind::shrink, ItemKind::doubling, ItemKind::life, ItemKind::slow);
    Scene scene(Setup{.food = Cell{0, 0}, .items = {{kind, {8, 10}}}});
    for (int tick = 0; tick < 20; ++tick) scene.tick();
    CHECK(scene.shows("snake/items/" + std::string(id_of(kind))));
    for (int tick = 0; tick < 30; ++tick) scene.tick();
    CHECK(scene.draw().shows_text(scene.english("snake.got." + std::string(id_of(kind)))));
}

TEST_CASE("a twist shows on the lawn by a shape that is not there without it") {
    const auto [twist, art] =
        GENERATE(table<Twist, std::string>({{Twist::wrap, "snake/seasons/summer/open-edge"},
                                            {Twist::stones, "snake/stone"},
                                            {Twist::portal_fruit, "snake/items/whirl"},
                                            {Twist::poison, "snake/items/poison"},
                                            {Twist::moving_fruit, "snake/items/wings"},
                                            {Twist::many_fruit, "snake/food/apple"},
                                            {Twist::darkness, "snake/lamp"}}));
    Scene plain;
    Scene twisted(Setup{.twists = {twist}});
    for (Scene* scene : {&plain, &twisted}) {
        while (scene->rules.meals() < 2) scene->tick(scene->pilot.decide());
        for (int tick = 0; tick < 10; ++tick) scene->tick(scene->pilot.decide());
    }
    CAPTURE(art);
    CHECK(twisted.shows(art));
    CHECK_FALSE(plain.shows(art));
}

TEST_CASE("the mazes pass through three seasons, each with all its art") {
    const auto [board, season] =
        GENERATE(table<std::string, std::size_t>({{"10", 0}, {"11", 1}, {"20", 1}, {"21", 2}, {"30", 2}}));
    const Season& look = seasons.at(season);
    const lang::Language english("en");
    testing::Sketchpad pad;
    const game::Game game(descriptor().start(spec_of("maze", {{"board", board}})));
    game.view().draw(pad.canvas({960, 640}).inside({0, 0, 960, 640}, game.simulation().field()), {english});
    CHECK_FALSE(pad.places_of(look.turf).empty());
    for (const std::string_view art : {look.lawn, look.meadow, look.open_edge, look.leaf.front()})
        CHECK_NOTHROW(assets::get("art/", art));
}

TEST_CASE("with no death the clock counts down") {
    Scene scene(Setup{.twists = {Twist::no_death}});
    CHECK(std::get<std::string>(scene.view.hud({scene.english}).readouts.back().value) == "3:00");
}

TEST_CASE("no two snakes have markings of the same shape") {
    std::set<std::string> shapes;
    for (const Skin& skin : skins) {
        const std::string_view svg = assets::get("art/", skin.art("marking")).bytes;
        shapes.emplace(svg.substr(0, svg.find(" fill=")));
    }
    CHECK(shapes.size() == Match::most_snakes);
}

TEST_CASE("the detail gives whole cells, head first") {
    const nlohmann::json detail = descriptor().start(spec_of("classic"))->detail();
    CHECK(detail["body"].dump() == "[[5,10],[4,10],[3,10]]");
    CHECK(detail["food"].size() == 1);
    CHECK(detail["food"][0][1].is_number_integer());
    CHECK(detail["step_ms"] == 200);
}

TEST_CASE("the head glides without a jump, from the first step to a celebrated full board") {
    Scene scene(Setup{.board = {8, 6}, .body = {{3, 2}, {2, 2}, {1, 2}}});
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
    CHECK(turning.draw().places_of("snake/skins/diamond/head") !=
          going_on.draw().places_of("snake/skins/diamond/head"));
    CHECK(turning.cues.back().effect == "snake/turn");
}

TEST_CASE("the mouth opens only near food, and meals climb in pitch") {
    Scene scene(Setup{.food = Cell{11, 10}});
    scene.tick(scene.pilot.decide());
    CHECK_FALSE(scene.shows("snake/skins/diamond/jaw"));
    while (scene.rules.meals() == 0) scene.tick(scene.pilot.decide());
    CHECK(scene.shows("snake/skins/diamond/jaw"));
    CHECK(scene.draw().shows_text("+10"));

    while (scene.rules.meals() < 10) scene.tick(scene.pilot.decide());
    std::erase_if(scene.cues, [](const sound::Cue& cue) { return cue.effect != "snake/eat"; });
    REQUIRE(scene.cues.size() == 10);
    CHECK(std::ranges::adjacent_find(scene.cues, std::greater_equal{}, &sound::Cue::semitones) ==
          scene.cues.end());
}

TEST_CASE("a crash dazes the snake, and shakes it unless the canvas is calm") {
    Scene scene(Setup{.food = Cell{3, 3}});
    while (scene.rules.outcome() == Outcome::undecided) scene.tick();
    scene.tick();
    CHECK(scene.shows("snake/eye-dazed"));
    CHECK(scene.cues.back().priority == sound::Priority::vital);
    CHECK(scene.draw(1, true).places_of("snake/skins/diamond/head") !=
          scene.draw().places_of("snake/skins/diamond/head"));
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

TEST_CASE("a new view shows the snakes where one that has watched all along does") {
    const RunSpec spec =
        GENERATE(spec_of("classic"), spec_of("maze", {{"board", "9"}}), spec_of("versus"),
                 spec_of("remix", {{"mix", "wormhole"}}), spec_of("remix", {{"mix", "zen"}}));
    Scene watched(Parts::start(spec));
    int since_event = 0;
    int compared = 0;
    for (int tick = 0; tick < 4000 && watched.run.outcome() == Outcome::undecided; ++tick) {
        watched.tick(tick < 3000 ? watched.pilot.decide() : press({Action::fire}));
        // A crash and the end of a round set off passing movements.
        const bool has_just_ended = watched.rules.is_over() && !watched.rules.events().empty();
        since_event = happened<Crashed>(watched.rules) || has_just_ended ? 0 : since_event + 1;
        if (tick % 7 != 0 || since_event < 40) continue;
        Scene joined(watched.run);
        CAPTURE(spec.mode, tick);
        REQUIRE(length(joined.view.focus() - watched.view.focus()) < 0.01F);
        for (const Skin& skin : skins) {
            if (!watched.rules.is_over())
                REQUIRE(joined.shows(skin.art("head")) == watched.shows(skin.art("head")));
        }
        ++compared;
    }
    CHECK(compared > 200);
}

TEST_CASE("a new track follows the body through portals, twin fruit and open edges") {
    Rules run =
        Parts::start(GENERATE(spec_of("maze", {{"board", "12"}}), spec_of("remix", {{"mix", "wormhole"}})));
    Track followed(run.round().snake(), Direction::right);
    int breaks = 0;
    play_until(run, [&] {
        const Snake& snake = run.round().snake();
        if (!happened<Stepped>(run.round())) return run.round().is_over();
        followed.follow(snake);
        const Track built(snake, Direction::right);
        for (int index = 0; std::cmp_less(index, snake.length()); ++index) {
            const auto at = static_cast<float>(index);
            REQUIRE(built.pose(at + 0.4F).at == followed.pose(at + 0.4F).at);
        }
        breaks += steps_between(snake.head(), snake.body()[1]) > 1 ? 1 : 0;
        return run.round().is_over() || run.round().steps() == 300;
    });
    CHECK(breaks > 0);
}

TEST_CASE("a new view between boards shows the cleared one and its verdict, and plays no fanfare") {
    Rules run = Parts::start(spec_of("maze", {{"board", "10"}}));
    play_until(run, [&] { return run.round().outcome() == Outcome::won; });
    Scene scene(run);
    CHECK(scene.draw().shows_text("Board clear!"));
    CHECK(scene.draw().shows_text("+200"));
    CHECK(scene.shows(seasons[0].turf));
    CHECK(std::get<std::string>(scene.view.hud({scene.english}).readouts.front().value) == "10 / 30");
    for (int tick = 0; tick < Rules::pause_ticks; ++tick) scene.tick();
    CHECK(scene.cues.empty());
    CHECK(scene.shows(seasons[1].turf));
    CHECK(scene.draw().shows_text("11. Staircase"));
}

TEST_CASE("a new view of a match names its round only before the snakes set off") {
    Rules run = Parts::start(spec_of("versus"));
    play_until(run, [&] { return run.round_number() == 2; });
    CHECK(Scene(run).draw().shows_text("Round 2"));
    CHECK(Scene(run).shows("snake/food/"));
    play_until(run, [&] { return run.round().steps() == 1; });
    CHECK_FALSE(Scene(run).draw().shows_text("Round 2"));
}

TEST_CASE("time running out with no points is announced, but not celebrated") {
    Scene scene(Setup{.food = Cell{0, 0}, .twists = {Twist::no_death}});
    for (int tick = 0; tick < Round::no_death_ticks + 30; ++tick) scene.tick();
    CHECK(scene.run.outcome() == Outcome::lost);
    CHECK(scene.draw().shows_text("Time!"));
    CHECK_FALSE(scene.shows("snake/petal"));
}

}  // namespace arcade::snake
