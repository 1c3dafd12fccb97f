#include "games/thunder/descriptor.hpp"
#include "range.hpp"
#include "support/run_properties.hpp"

namespace arcade::thunder {

TEST_CASE("a run of any mode is a value") {
    const auto [mode, place, difficulty, ship, ticks] =
        GENERATE(table<const char*, const char*, Difficulty, const char*, int>(
            {{"campaign", "coast", Difficulty::normal, "falcon", 20'000},
             {"campaign", "widow", Difficulty::insane, "rapier", 8'000},
             {"campaign", "eclipse", Difficulty::easy, "bison", 12'000},
             {"practice", "scorpion", Difficulty::hard, "bison", 12'000},
             {"boss-rush", "coast", Difficulty::normal, "rapier", 16'000}}));
    testing::require_a_value(descriptor(), starting_at(place, spec_for(mode, difficulty, 11, ship)), ticks);
}

TEST_CASE("bombs burst alike in a copy, whose pool has no room to spare") {
    Range range([](const Gun& gun) {
        if (gun.tick == 0) gun.lob(downward, 200, 5, 0.2F);
    });
    REQUIRE(run_until<EnemyFired>(range.rules));
    Campaign copy = range.rules;
    for (Campaign* rules : {&range.rules, &copy}) run(*rules, 100);
    CHECK(std::ssize(copy.enemy_shots()) == 55);
    CHECK(std::ranges::equal(copy.enemy_shots(), range.rules.enemy_shots(), {}, &Shot::at, &Shot::at));
}

TEST_CASE("a view made after the Eclipse has shed its hull shows the void, until the ending") {
    const lang::Language english("en");
    Campaign rules = Parts::start(starting_at("eclipse", spec_for("campaign", Difficulty::easy, 1)));
    const auto shows_void = [&] {
        testing::Sketchpad pad;
        View(rules).draw(pad.canvas(Campaign::field()), {english});
        return !pad.places_of("thunder/void").empty() && pad.places_of("thunder/orbit/shaft").empty();
    };
    fly(rules, [&] { return rules.boss().has_value(); });
    CHECK_FALSE(shows_void());
    fly(rules, [&] { return happened<HullShed>(rules); });
    CHECK(shows_void());
    fly(rules, [&] { return !rules.boss(); });
    CHECK(shows_void());
    fly(rules, [&] { return rules.phase() == Phase::ending; });
    CHECK_FALSE(shows_void());
}

TEST_CASE("a shot hits the nearer of two enemies, though the farther came on first") {
    static constexpr auto behind = std::to_array<shooter::Waypoint>({{0, {0, 300}}, {900, {0, 300}}});
    static constexpr auto ahead = std::to_array<shooter::Waypoint>({{0, {0, 302}}, {900, {0, 302}}});
    const std::array waves{Wave{first_action_tick, EnemyType::bomber, behind, 240},
                           Wave{first_action_tick, EnemyType::bomber, ahead, 240}};
    const std::array stages{Stage{"coast", waves}};
    Campaign rules({.stages = stages});
    run(rules, first_action_tick);
    REQUIRE(run_until<EnemyHit>(rules, trigger));
    CHECK(rules.enemies()[1].hit_points < rules.enemies()[0].hit_points);
}

}  // namespace arcade::thunder
