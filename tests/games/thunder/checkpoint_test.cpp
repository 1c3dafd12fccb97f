#include <nlohmann/json.hpp>

#include "games/thunder/descriptor.hpp"
#include "range.hpp"
#include "support/catch.hpp"

namespace arcade::thunder {
namespace {

Campaign resumed_from(const Campaign& rules, RunSpec spec) {
    spec.start = Parts::start_point(rules).dump();
    return Parts::start(spec);
}

std::int64_t count_of(const Campaign& rules, std::string_view id) {
    Tallies tallies;
    Parts::tally(rules, tallies);
    return std::ranges::find(tallies, id, &Tally::id)->count;
}

}  // namespace

TEST_CASE("each stage start and boss is a checkpoint, which resumes with the score and items held there") {
    const RunSpec spec = spec_for("campaign", Difficulty::easy, 4);
    Campaign rules = Parts::start(spec);
    for (const Place place : campaign_places()) {
        fly(rules, [&] { return rules.checkpoint().place == place; });
        CAPTURE(id_of(place));
        CHECK(count_of(rules, "reached") == number_of(place));
        Campaign again = resumed_from(rules, spec);
        CHECK(again.score() == rules.score());
        CHECK(again.ship().health() == rules.ship().health());
        CHECK(again.ship().lanes() == rules.ship().lanes());
        CHECK(again.ship().kit().stock == rules.ship().kit().stock);
        CHECK(count_of(again, "kills") == 0);
        run(again, first_action_tick);
        CHECK(again.boss().has_value() == (place.encounter > 0));
        CHECK(Parts::start_point(again) == Parts::start_point(rules));
    }
}

TEST_CASE("a stage that is resumed plays as it would have, tick for tick") {
    const RunSpec spec = spec_for("campaign", Difficulty::normal, 5);
    Campaign rules = Parts::start(spec);
    fly(rules, [&] { return rules.stage_number() == 2; });
    Campaign again = resumed_from(rules, spec);
    for (Campaign* each : {&rules, &again}) fly(*each, [&] { return each->stage_ticks() == 4000; });
    CHECK(again.score() == rules.score());
    CHECK(again.ship().at() == rules.ship().at());
    CHECK(again.enemy_shots().size() == rules.enemy_shots().size());
}

TEST_CASE("keeping on starts at the checkpoint with no score or time, full health and the guns held there") {
    const RunSpec spec = spec_for("campaign", Difficulty::normal, 2);
    Campaign lost = Parts::start(spec);
    fly(lost, [&] { return lost.boss().has_value(); });
    const int lanes = lost.ship().lanes();
    CHECK_FALSE(Parts::can_keep_playing(lost));
    run(lost, longest_run);
    REQUIRE(Parts::can_keep_playing(lost));

    Campaign rules = resumed_from(lost, spec);
    CHECK(rules.outcome() == Outcome::undecided);
    CHECK(rules.score() == 0);
    CHECK(rules.elapsed_ticks() == 0);
    CHECK(rules.checkpoint().score == 0);
    CHECK(rules.checkpoint().place == lost.checkpoint().place);
    CHECK(rules.checkpoint().continues == 1);
    CHECK(rules.ship().health() == 100);
    CHECK(rules.ship().lanes() == lanes);
    CHECK(rules.enemy_shots().empty());
    CHECK_FALSE(rules.report().is_untouched);
    CHECK(run_until<BossSighted>(rules));
}

TEST_CASE("from the moment a stage is cleared, the start point is the next stage") {
    const lang::Language english("en");
    const RunSpec spec = starting_at("tempest", spec_for("campaign", Difficulty::easy, 1));
    Campaign rules = Parts::start(spec);
    CHECK(Parts::place(rules, english) == "Stage 1 · Tempest");
    fly(rules, [&] { return rules.phase() == Phase::report; });
    const nlohmann::json point = Parts::start_point(rules);
    CHECK(Parts::place(rules, english) == "Stage 2");
    CHECK(resumed_from(rules, spec).stage_number() == 2);
    CHECK(resumed_from(rules, spec).score() == rules.score());
    fly(rules, [&] { return rules.stage_number() == 2; });
    CHECK(Parts::start_point(rules) == point);
}

TEST_CASE("after the last boss the start point is the ending, and finishing counts once") {
    const RunSpec spec = starting_at("eclipse", spec_for("campaign", Difficulty::easy, 1));
    const Phase left_in = GENERATE(Phase::report, Phase::ending);
    Campaign rules = Parts::start(spec);
    fly(rules, [&] { return rules.phase() == left_in; });
    CHECK(count_of(rules, "campaigns") == 1);
    CHECK(Parts::place(rules, lang::Language("en")) == "The ending");

    Campaign again = resumed_from(rules, spec);
    run(again, Campaign::ending_ticks);
    CHECK(again.outcome() == Outcome::won);
    CHECK(again.score() == rules.score());
    CHECK(count_of(again, "campaigns") == 0);
}

TEST_CASE("a checkpoint that the first release wrote still starts a run") {
    RunSpec spec = spec_for("campaign", Difficulty::easy, 41);
    spec.start =
        R"({"continues":0,"grade":1,"grazes":24,"heal":0,"kills":58,"medals":3,"place":"barracuda","power":2,"score":10230,"shield":1,"ticks":3089,"untouched":false,"version":1,"wingman":2,"wounds":50})";
    const Campaign rules = Parts::start(spec);
    CHECK(rules.score() == 10'230);
    CHECK(rules.ship().health() == 50);
    CHECK(Parts::start_point(rules) == nlohmann::json::parse(spec.start));
}

TEST_CASE("a damaged start point is refused") {
    RunSpec spec{.mode = "campaign"};
    const std::string good = descriptor().start(spec)->start_point();
    const auto start_from = [&](const std::string& point) {
        spec.start = point;
        return descriptor().start(spec);
    };
    CHECK_NOTHROW(start_from(good));
    for (std::size_t size = 1; size < good.size(); ++size) CHECK_THROWS(start_from(good.substr(0, size)));
    const auto fields = nlohmann::json::parse(good);
    for (const auto& field : fields.items()) {
        for (const nlohmann::json& value :
             nlohmann::json::parse(R"([-1, 1.5, "x", null, [], 9223372036854775807])")) {
            nlohmann::json point = fields;
            point[field.key()] = value;
            CAPTURE(point.dump());
            CHECK_THROWS(start_from(point.dump()));
        }
    }
    for (const char* change :
         {R"({"wounds": 100})", R"({"grade": 5})", R"({"heal": 10})", R"({"score": null})"}) {
        nlohmann::json point = fields;
        point.merge_patch(nlohmann::json::parse(change));
        CHECK_THROWS(start_from(point.dump()));
    }
}

TEST_CASE("practice ends with its stage, and neither resumes nor counts as progress") {
    const Campaign rules =
        flown({.mode = "practice", .choices = {{"difficulty", "easy"}, {"start", "behemoth"}}});
    CHECK(rules.outcome() == Outcome::won);
    CHECK(rules.stage_number() == 2);
    CHECK(Parts::start_point(rules).is_null());
    CHECK(count_of(rules, "reached") == 0);
    CHECK(count_of(rules, "untouched") == 0);
}

TEST_CASE("the boss rush is the four stage bosses and nothing else") {
    const Campaign rules = flown(spec_for("boss-rush", Difficulty::easy, 6));
    CHECK(rules.outcome() == Outcome::won);
    CHECK(rules.statistics().bosses == 4);
    CHECK(rules.statistics().kills == 4);
    CHECK(Parts::start_point(rules).is_null());
}

TEST_CASE("the ending follows the last stage") {
    Campaign rules = Parts::start(starting_at("eclipse", spec_for("campaign", Difficulty::easy, 0)));
    fly(rules, [&] { return rules.phase() == Phase::ending; });
    run(rules, Campaign::ending_ticks - 1, trigger);
    CHECK(rules.outcome() == Outcome::undecided);
    run(rules, 1);
    CHECK(rules.outcome() == Outcome::won);
    CHECK(count_of(rules, "campaigns") == 1);
}

}  // namespace arcade::thunder
