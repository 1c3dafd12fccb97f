#include "range.hpp"
#include "support/last_tick.hpp"

namespace arcade::thunder {

TEST_CASE("a loss is blamed on the shot that hit") {
    Range range(stream_at_ship<ShotKind::orb>);
    CHECK(Parts::milestones(range.rules).deaths == 0);
    const testing::LastTick last = testing::lose<Parts>(range.rules);
    REQUIRE(last.is_traceable(4.41F));  // A speed of 4, and the haste of normal.
    CHECK(last.culprit->shape.radius == 9);
    CHECK(length(last.culprit->shape.centre - range.rules.ship().at()) <= 9 + Ship::core_radius);
    CHECK(Parts::milestones(range.rules).deaths == 1);
}

TEST_CASE("a loss to a beam is blamed on the place where it struck") {
    Range range(hold_fire, shooter::no_sweep);
    const testing::LastTick last = testing::lose<Parts>(range.rules);
    REQUIRE(last.culprit);
    CHECK(last.culprit->is_fixed);
    CHECK(length(last.culprit->shape.centre - range.rules.ship().at()) < 1);
}

TEST_CASE("a loss is blamed on the boss that was rammed") {
    Range range;
    const testing::LastTick last = testing::lose<Parts>(range.rules, {.pointer = boss_rules.station});
    REQUIRE(last.is_traceable(1));
    CHECK(last.culprit->shape.centre == range.rules.boss()->body().at);
}

TEST_CASE("a loss is blamed on the enemy that rammed") {
    constexpr std::array<shooter::Waypoint, 2> dive{{{0, {}}, {200, {0, 1000}}}};
    const std::array waves{Wave{.tick = first_action_tick,
                                .type = EnemyType::boulder,
                                .path = dive,
                                .x = field_box.centre().x,
                                .count = 20,
                                .gap = 100}};
    const std::array stages{Stage{"coast", waves}};
    Campaign rules({.stages = stages, .course = Course::practice});
    while (rules.enemies().empty()) rules.tick({});
    const Enemy first = rules.enemies().front();
    const testing::LastTick last = testing::lose<Parts>(rules, {.pointer = Vec2{first.at.x, 400}});
    REQUIRE(last.is_traceable(8));
    CHECK(last.culprit->shape.radius == first.body().reach().radius);
}

TEST_CASE("milestones rise with each boss sighted and each stage begun, from wherever a run starts") {
    Campaign rules = Parts::start(starting_at(
        GENERATE("canyon", "widow"), spec_for(GENERATE("campaign", "boss-rush"), Difficulty::easy, 2)));
    const int first_stage = rules.stage_number();
    int sighted = 0;
    fly(rules, [&] {
        sighted += happened<BossSighted>(rules) ? 1 : 0;
        const game::Milestones milestones = Parts::milestones(rules);
        return milestones.bosses != sighted || milestones.levels != rules.stage_number() - first_stage;
    });
    CHECK(rules.outcome() == Outcome::won);
}

}  // namespace arcade::thunder
