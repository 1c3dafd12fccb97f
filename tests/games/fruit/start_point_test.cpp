#include "games/fruit/start_point.hpp"

#include <nlohmann/json.hpp>

#include "games/fruit/descriptor.hpp"
#include "scenes.hpp"
#include "support/run_properties.hpp"

namespace arcade::fruit {
namespace {

std::unique_ptr<game::Simulation> played_for(const RunSpec& spec, int ticks) {
    auto run = descriptor().start(spec);
    for (int tick = 0; tick < ticks; ++tick) run->tick(click_at(static_cast<float>(tick * 7 % 480)));
    return run;
}

Rules restarted(const Rules& rules, std::uint64_t seed = 0) {
    return started(
        {.mode = "classic", .seed = seed, .start = start_point_of({rules, picture_sets.front()}).dump()});
}

TEST_CASE("a start point has the same pile, score and fruit to come, and counts its tallies afresh") {
    RunSpec spec{.mode = GENERATE("classic", "reverse", "small", "big"), .seed = 4};
    const auto run = played_for(spec, GENERATE(300, 433, 700));
    spec.start = run->start_point();
    const auto resumed = descriptor().start(spec);
    CHECK(resumed->detail() == run->detail());
    CHECK(resumed->score() == run->score());
    CHECK(resumed->start_point() == spec.start);
    for (const auto& [tally, count] : testing::tallies_of(*resumed)) CHECK(count == 0);
}

TEST_CASE("a point in the first release's shape, which names no set, starts a run") {
    const RulesWithSet rules = started(
        {.mode = "classic", .choices = {{"theme", "crests"}}, .start = R"({"drops":30,"fruits":[{"age":2099,
        "angle":-5.7239861488342285,"landed":true,"level":1,"merged":false,"over_line":0,"spin":0.0,"vx":0.0,
        "vy":0.0,"x":373.69091796875,"y":780.5601806640625}],"held_x":96.66667175292969,"highest_level":7,
        "merges":15,"mode":"classic","score":58,"ticks":2100,"version":1,"wait":0})"});
    CHECK(rules.score() == 58);
    CHECK(rules.highest_level() == 7);
    CHECK(levels_in(rules) == std::vector{1});
    CHECK(rules.set.id == "crests");
}

TEST_CASE("a resting pile stays put when it is resumed") {
    Rules rules(Setup{.seed = 2});
    Random random(2);
    while (rules.dropper().drops() < 30) rules.tick(careless(rules, random));
    run_ticks(rules, 900);
    Rules resumed = restarted(rules, 2);
    run_ticks(resumed, 120);
    REQUIRE(levels_in(resumed) == levels_in(rules));
    for (std::size_t index = 0; index < rules.pile().fruits().size(); ++index) {
        CHECK(length(resumed.pile().fruits()[index].now.at - rules.pile().fruits()[index].now.at) < 2);
    }
}

TEST_CASE("resuming does not wind back the countdown") {
    Rules rules(Setup{.fruits = tall_tower()});
    run_ticks(rules, 100);
    Rules resumed = restarted(rules);
    run_ticks(resumed, 21);
    CHECK(resumed.outcome() == Outcome::lost);
}

TEST_CASE("a start point that is cut off, of another mode, or wrong in any one value is refused") {
    const std::string sound = played_for({.mode = "classic"}, 50)->start_point();
    const auto resume = [](const std::string& point, const char* mode = "classic") {
        return descriptor().start({.mode = mode, .start = point});
    };
    CHECK_THROWS(resume(sound, "reverse"));
    for (std::size_t size = 1; size < sound.size(); size += 17) CHECK_THROWS(resume(sound.substr(0, size)));
    const auto values = nlohmann::json::parse(sound).flatten();
    for (const auto& [path, value] : values.items()) {
        for (const char* wrong : {"null", "\"7\"", "-2000000", "4294967297", "1e300"}) {
            auto point = nlohmann::json::parse(sound);
            point[nlohmann::json::json_pointer(path)] = nlohmann::json::parse(wrong);
            CAPTURE(path, wrong);
            CHECK_THROWS(resume(point.dump()));
        }
    }
}

}  // namespace
}  // namespace arcade::fruit
