#include "games/thunder/descriptor.hpp"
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

TEST_CASE("50 unattended runs of each mode end by themselves", "[.long][unattended]") {
    const std::string_view mode = GENERATE(from_range(course_names));
    const lang::Language language("en");
    testing::Sketchpad pad;
    sound::Cues cues;
    for (std::size_t seed = 0; seed < 50; ++seed) {
        RunOptions options =
            options_for(mode, static_cast<Difficulty>(seed % 4), seed, ship_models.at(seed % 3).id);
        if (mode == "practice") options.choices["start"] = id_of(campaign_places()[seed / 4 % 12]);
        const auto game = start_run(options);
        const bool is_piloted = seed % 5 != 0;
        for (int tick = 0; tick < longest_run && game->outcome() == Outcome::undecided;
             ++tick, cues.clear()) {
            game->tick(is_piloted ? game->autoplay() : Input{}, cues);
            if (tick % 97 == 0) game->draw(pad.canvas(game->field()), {language});
        }
        CAPTURE(mode, seed);
        CHECK(game->outcome() != Outcome::undecided);
    }
}

}  // namespace arcade::thunder
