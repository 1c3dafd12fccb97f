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
    Campaign rules(options_for("campaign", GENERATE(Difficulty::normal, Difficulty::insane), 9, "bison"),
                   std::nullopt);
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
    const auto game = start_run({"campaign", {{"difficulty", "insane"}, {"start", "eclipse"}}});
    sound::Cues cues;
    const auto allocations_in_a_life = [&] {
        const std::size_t before = testing::allocations;
        for (; game->outcome() == Outcome::undecided; cues.clear()) game->tick(trigger, cues);
        game->play_on();
        return testing::allocations - before;
    };
    CHECK(allocations_in_a_life() > 0);
    CHECK(allocations_in_a_life() == 0);
}

TEST_CASE("every large picture of a stage is asked for shortly before it is shown") {
    const lang::Language language("en");
    Campaign rules(options_for("campaign", Difficulty::easy, 2), std::nullopt);
    Pilot pilot(rules);
    View view(rules);
    testing::Sketchpad pad;
    testing::PictureWatch watch;
    sound::Cues cues;
    for (int tick = 0; tick < longest_run && rules.act() != Act::ending; ++tick, cues.clear()) {
        rules.tick(pilot.decide());
        view.tick(cues);
        if (tick % 4 != 0) continue;
        view.draw(pad.canvas(Campaign::field()), {language});
        watch.note(pad.list, tick, rules.act() == Act::action);
    }
    CHECK(watch.shown.contains("art/thunder/void"));
    CAPTURE(watch.surprises);
    CHECK(watch.surprises.empty());
}

TEST_CASE("50 unattended runs of each mode end by themselves", "[.long][unattended]") {
    const std::string_view mode = GENERATE(from_range(course_names));
    testing::check_unattended_runs(mode, [&](std::size_t seed) {
        RunOptions options =
            options_for(mode, static_cast<Difficulty>(seed % 4), seed, ship_models.at(seed % 3).id);
        if (mode == "practice") options.choices["start"] = id_of(campaign_places()[seed / 4 % 12]);
        return start_run(options);
    });
}

}  // namespace arcade::thunder
