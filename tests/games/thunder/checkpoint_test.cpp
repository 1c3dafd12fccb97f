#include <nlohmann/json.hpp>

#include "games/thunder/descriptor.hpp"
#include "games/thunder/progress.hpp"
#include "games/thunder/resume_point.hpp"
#include "range.hpp"
#include "support/catch.hpp"

namespace arcade::thunder {
namespace {

Campaign resumed_from(const Campaign& rules, RunOptions options) {
    options.resume_point = resume_point_of(rules);
    return {options, checkpoint_in(options)};
}

std::int64_t count_of(const Campaign& rules, std::string_view id) {
    game::Tallies tallies;
    tally_of(rules, tallies);
    return std::ranges::find(tallies, id, &game::Tally::id)->count;
}

}  // namespace

TEST_CASE("each stage start and boss is a checkpoint, which resumes with the score and items held there") {
    const RunOptions options = options_for("campaign", Difficulty::easy, 4);
    Campaign rules(options, std::nullopt);
    for (const Place place : campaign_places()) {
        fly(rules, [&] { return rules.checkpoint().place == place; });
        CAPTURE(id_of(place));
        CHECK(rules.resume_revision() == number_of(place));
        Campaign again = resumed_from(rules, options);
        CHECK(again.score() == rules.score());
        CHECK(again.ship().health() == rules.ship().health());
        CHECK(again.ship().lanes() == rules.ship().lanes());
        CHECK(again.ship().kit().stock == rules.ship().kit().stock);
        CHECK(count_of(again, "kills") == 0);
        run(again, first_action_tick);
        CHECK(again.boss().has_value() == (place.encounter > 0));
        CHECK(resume_point_of(again) == resume_point_of(rules));
    }
}

TEST_CASE("a stage that is resumed plays as it would have, tick for tick") {
    const RunOptions options = options_for("campaign", Difficulty::normal, 5);
    Campaign rules(options, std::nullopt);
    fly(rules, [&] { return rules.stage_number() == 2; });
    Campaign again = resumed_from(rules, options);
    for (Campaign* each : {&rules, &again}) fly(*each, [&] { return each->stage_ticks() == 4000; });
    CHECK(again.score() == rules.score());
    CHECK(again.ship().at() == rules.ship().at());
    CHECK(again.enemy_shots().size() == rules.enemy_shots().size());
}

TEST_CASE("a continue starts at the checkpoint with no score, full health and the guns held there") {
    Campaign rules(options_for("campaign", Difficulty::normal, 2), std::nullopt);
    fly(rules, [&] { return rules.boss().has_value(); });
    const int lanes = rules.ship().lanes();
    CHECK_FALSE(rules.can_play_on());
    run(rules, longest_run);
    REQUIRE(rules.can_play_on());
    const Place place = rules.checkpoint().place;
    const int revision = rules.resume_revision();
    rules.play_on();
    CHECK(rules.outcome() == Outcome::undecided);
    CHECK(rules.score() == 0);
    CHECK(rules.checkpoint().score == 0);
    CHECK(rules.checkpoint().place == place);
    CHECK(rules.resume_revision() != revision);
    CHECK(rules.ship().health() == 100);
    CHECK(rules.ship().lanes() == lanes);
    CHECK(rules.enemy_shots().empty());
    CHECK_FALSE(rules.tally().is_untouched);
    CHECK(run_until<BossSighted>(rules));
}

TEST_CASE("a damaged resume point is refused") {
    RunOptions options{.mode = "campaign"};
    const std::string good = start_run(options)->resume_point();
    const auto start_from = [&](const std::string& point) {
        options.resume_point = point;
        return start_run(options);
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
    const Campaign rules = flown({"practice", {{"difficulty", "easy"}, {"start", "behemoth"}}});
    CHECK(rules.outcome() == Outcome::won);
    CHECK(rules.stage_number() == 2);
    CHECK(rules.resume_revision() == 0);
    CHECK(count_of(rules, "reached") == 0);
    CHECK(count_of(rules, "untouched") == 0);
}

TEST_CASE("the boss rush is the four stage bosses and nothing else") {
    const Campaign rules = flown(options_for("boss-rush", Difficulty::easy, 6));
    CHECK(rules.outcome() == Outcome::won);
    CHECK(rules.record().bosses == 4);
    CHECK(rules.record().kills == 4);
    CHECK(rules.resume_revision() == 0);
}

TEST_CASE("the ending follows the last stage, and a campaign that skipped ahead earns nothing by it") {
    Campaign rules({"campaign", {{"difficulty", "easy"}, {"start", "eclipse"}}}, std::nullopt);
    fly(rules, [&] { return rules.act() == Act::ending; });
    run(rules, Campaign::ending_ticks - 1, trigger);
    CHECK(rules.outcome() == Outcome::undecided);
    run(rules, 1);
    CHECK(rules.outcome() == Outcome::won);
    CHECK(count_of(rules, "campaigns") == 0);
}

}  // namespace arcade::thunder
