#include "games/snake/play.hpp"
#include "support/run_properties.hpp"

namespace arcade::snake {
namespace {

void fly_until_tally(game::Simulation& simulation, std::string_view tally, std::int64_t count) {
    const game::Pilot pilot = simulation.pilot();
    while (testing::tallies_of(simulation).at(tally) < count) REQUIRE(simulation.tick(pilot()));
}

}  // namespace

TEST_CASE("a classic run is a value") {
    RunSpec spec = spec_of("classic", {}, GENERATE(1U, 2U, 3U));
    spec.waits_for_input = spec.seed == 2;
    testing::require_a_value(descriptor(), spec, 6000);
}

TEST_CASE("a maze run is a value") {
    const std::string board = GENERATE("1", "9", "12", "17", "20", "30");
    testing::require_a_value(descriptor(), spec_of("maze", {{"board", board}}, GENERATE(1U, 2U)), 8000);
}

TEST_CASE("a match is a value, for any number of seats") {
    const Choices choices{{"people", GENERATE("1", "2", "3", "4")}, {"rivals", GENERATE("0", "2", "5")}};
    testing::require_a_value(descriptor(), spec_of("versus", choices, GENERATE(1U, 2U)), 8000);
}

TEST_CASE("a remix is a value") {
    for (std::uint64_t seed = 0; const NamedMix& mix : named_mixes) {
        const Choices choices{{"mix", std::string(mix.id)},
                              {"pace", std::string(remix_paces.at(seed % 3).id)},
                              {"lawn", std::string(remix_lawns.at(seed / 2).id)}};
        testing::require_a_value(descriptor(), spec_of("remix", choices, seed++), 12'000);
    }
    const Choices all{{"mix", "wrap+stones+twins+poison+wings+plenty+dark+zen"}};
    testing::require_a_value(descriptor(), spec_of("remix", all, 7), 12'000);
}

TEST_CASE("nine fruit before leaving and four after make thirteen in one run") {
    const RunSpec spec = GENERATE(spec_of("classic"), spec_of("maze"), spec_of("versus"), spec_of("remix"));
    const auto left = descriptor().start(spec);
    fly_until_tally(*left, "fruit", 9);
    const auto continued = descriptor().start(spec);
    continued->load(left->save());
    CHECK(testing::tallies_of(*continued).at("fruit") == 9);
    fly_until_tally(*continued, "fruit", 13);
    if (spec.mode == "maze") CHECK(continued->view()->summary().at(1).value == "13");
}

TEST_CASE("a run's place is its length, its board or its round") {
    const lang::Language english("en");
    CHECK(descriptor().start(spec_of("classic"))->place(english) == "Length 3");
    CHECK(descriptor().start(spec_of("versus"))->place(english) == "Round 1");
    const auto maze = descriptor().start(spec_of("maze"));
    fly_until_tally(*maze, "fruit", 2);
    CHECK(maze->place(english) == "Board 1");
    fly_until_tally(*maze, "boards", 1);
    CHECK(maze->place(english) == "Board 2");
}

}  // namespace arcade::snake
