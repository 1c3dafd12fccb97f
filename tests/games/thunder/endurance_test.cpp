#include "games/shooter/picture_watch.hpp"
#include "games/shooter/unattended.hpp"
#include "games/thunder/descriptor.hpp"
#include "games/thunder/view/view.hpp"
#include "range.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::thunder {

TEST_CASE("the rules allocate nothing in a whole campaign") {
    Campaign rules =
        Parts::start(spec_for("campaign", GENERATE(Difficulty::normal, Difficulty::insane), 9, "bison"));
    Pilot pilot(rules);
    std::size_t made = 0;
    for (int tick = 0; tick < longest_run && rules.outcome() == Outcome::undecided; ++tick) {
        const Input input = pilot.decide();
        const std::size_t before = testing::allocations;
        rules.tick(input);
        made += testing::allocations - before;
    }
    CHECK(made == 0);
}

TEST_CASE("once a fight has been played, playing it again allocates nothing, effects and sounds included") {
    const RunSpec spec = starting_at("eclipse", spec_for("campaign", Difficulty::insane, 0));
    Campaign rules = Parts::start(spec);
    View view(rules);
    sound::Cues cues;
    const auto allocations_in_a_life = [&] {
        rules = Parts::start(spec);
        const std::size_t before = testing::allocations;
        for (; rules.outcome() == Outcome::undecided; cues.clear()) {
            rules.tick(trigger);
            view.tick(cues);
        }
        return testing::allocations - before;
    };
    CHECK(allocations_in_a_life() > 0);
    CHECK(allocations_in_a_life() == 0);
}

TEST_CASE("every large picture of a stage is asked for shortly before it is shown") {
    const lang::Language language("en");
    Campaign rules = Parts::start(spec_for("campaign", Difficulty::easy, 2));
    Pilot pilot(rules);
    View view(rules);
    testing::Sketchpad pad;
    testing::PictureWatch watch;
    sound::Cues cues;
    for (int tick = 0; tick < longest_run && rules.phase() != Phase::ending; ++tick, cues.clear()) {
        rules.tick(pilot.decide());
        view.tick(cues);
        if (tick % 4 != 0) continue;
        view.draw(pad.canvas(Campaign::field()), {language});
        if (rules.phase() == Phase::action) watch.note(pad);
    }
    CHECK(watch.shown.contains("art/thunder/void"));
    CAPTURE(watch.surprises);
    CHECK(watch.surprises.empty());
}

TEST_CASE("50 unattended runs of each mode end by themselves", "[.long][unattended]") {
    const std::string_view mode = GENERATE(from_range(course_names));
    testing::check_unattended_runs(mode, [&](std::size_t seed) {
        RunSpec spec = spec_for(mode, static_cast<Difficulty>(seed % 4), seed, ship_models.at(seed % 3).id);
        if (mode == "practice") spec.choices["start"] = id_of(campaign_places()[seed / 4 % 12]);
        return descriptor().start(spec);
    });
}

}  // namespace arcade::thunder
