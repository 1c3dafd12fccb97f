#include "games/plane/descriptor.hpp"
#include "support/run_properties.hpp"

namespace arcade::plane {
namespace {

void autoplay_until(game::Game& run, const auto& is_far_enough) {
    sound::Cues cues;
    for (; !is_far_enough(run.simulation()); cues.clear()) {
        REQUIRE(run.simulation().outcome() == Outcome::undecided);
        run.tick(run.autoplay(), cues);
    }
}

game::Game continued(const game::Game& run, const RunSpec& spec) {
    auto simulation = descriptor().start(spec);
    simulation->load(run.simulation().save());
    return game::Game(std::move(simulation));
}

/// The art of a frame, and where each piece is.
std::vector<std::tuple<std::string_view, int, int>> scenery_of(const game::Game& run) {
    testing::Sketchpad pad;
    run.view().draw(pad.canvas(run.simulation().field()), {lang::Language("en")});
    std::vector<std::tuple<std::string_view, int, int>> pieces;
    for (const gfx::Quad& quad : pad.list) {
        const auto* art = testing::Sketchpad::source<gfx::ArtSource>(quad);
        if (art && art->svg->name.starts_with("art/plane/world/"))
            pieces.emplace_back(art->svg->name, quad.place.x, quad.place.y);
    }
    return pieces;
}

}  // namespace

TEST_CASE("A run of either mode is a value") {
    const game::Descriptor plane = descriptor();
    const std::string_view mode = GENERATE("arcade", "classic");
    testing::require_a_value(plane, game::spec_for(plane, mode, {}, GENERATE(range<std::uint64_t>(1, 5))),
                             30'000);
}

TEST_CASE("A continued run keeps its figures and its scenery, and announces no level") {
    const lang::Language english("en");
    const RunSpec spec = game::spec_for(descriptor(), GENERATE("arcade", "classic"), {}, 3);
    game::Game run(descriptor().start(spec));
    autoplay_until(run, [](const game::Simulation& now) { return now.detail()["kills"] >= 69; });

    game::Game again = continued(run, spec);
    CHECK(testing::account_of(again, english) == testing::account_of(run, english));
    CHECK(scenery_of(again) == scenery_of(run));
    testing::Sketchpad pad;
    sound::Cues cues;
    for (int tick = 0; tick < 10; ++tick) again.tick({}, cues);
    again.view().draw(pad.canvas(again.simulation().field()), {english});
    CHECK_FALSE(pad.shows_text(again.simulation().place(english)));

    while (again.tick({}, cues)) cues.clear();
    const std::vector<game::Figure> figures = again.view().summary();
    CHECK(std::stoi(std::ranges::find(figures, "hud.kills", &game::Figure::label)->value) >= 69);
    continued(again, spec).view().draw(pad.canvas(again.simulation().field()), {english});
    CHECK(pad.places_of("plane/player").empty());
}

}  // namespace arcade::plane
