#include <nlohmann/json.hpp>

#include "games/fruit/descriptor.hpp"
#include "games/fruit/resume_point.hpp"
#include "scenes.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

std::unique_ptr<game::Game> played_for(const RunOptions& options, int ticks) {
    auto run = descriptor().start(options);
    sound::Cues cues;
    for (int tick = 0; tick < ticks; ++tick) run->tick(click_at(static_cast<float>(tick * 7 % 480)), cues);
    return run;
}

TEST_CASE("a run resumes with the same pile, score and fruit to come, and counts its tallies afresh") {
    RunOptions options{.mode = GENERATE("classic", "reverse", "small", "big"), .seed = 4};
    const auto run = played_for(options, GENERATE(300, 433, 700));
    options.resume_point = run->resume_point();
    const auto resumed = descriptor().start(options);
    CHECK(resumed->detail() == run->detail());
    CHECK(resumed->score() == run->score());
    CHECK(resumed->resume_point() == options.resume_point);
    game::Tallies tallies;
    resumed->tally(tallies);
    for (const game::Tally& tally : tallies) CHECK(tally.count == 0);
}

TEST_CASE("a resting pile stays put when it is resumed") {
    Rules rules(Setup{.seed = 2});
    Random random(2);
    while (rules.dropper().drops() < 30) rules.tick(careless(rules, random));
    run_ticks(rules, 900);
    Rules resumed(setup_of({.mode = "classic", .seed = 2, .resume_point = resume_point_of(rules)}));
    run_ticks(resumed, 120);
    REQUIRE(levels_in(resumed) == levels_in(rules));
    for (std::size_t index = 0; index < rules.pile().fruits().size(); ++index) {
        CHECK(length(resumed.pile().fruits()[index].now.at - rules.pile().fruits()[index].now.at) < 2);
    }
}

TEST_CASE("resuming does not wind back the countdown") {
    Rules rules(Setup{.fruits = tall_tower()});
    run_ticks(rules, 100);
    Rules resumed(setup_of({.mode = "classic", .resume_point = resume_point_of(rules)}));
    run_ticks(resumed, 21);
    CHECK(resumed.outcome() == Outcome::lost);
}

TEST_CASE("there is a new point to come back to with each drop") {
    Rules rules(Setup{});
    CHECK(rules.resume_revision() == 0);
    rules.tick(click_at(240));
    CHECK(rules.resume_revision() == 1);
}

TEST_CASE("a resume point that is cut off, of another mode, or wrong in any one value is refused") {
    const std::string sound = played_for({.mode = "classic"}, 50)->resume_point();
    const auto resume = [](const std::string& point, const char* mode = "classic") {
        return descriptor().start({.mode = mode, .resume_point = point});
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
