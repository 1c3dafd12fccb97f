#include "arcade/range.hpp"
#include "flight.hpp"
#include "games/plane/parts.hpp"
#include "support/last_tick.hpp"

namespace arcade::plane {

TEST_CASE("a classic loss is blamed on the enemy that took the last heart") {
    const Enemy last_of_all = Enemy::of(EnemyType::small, {230, 500});
    Classic rules({}, {.player = {.hearts = 2}, .enemies = {last_of_all, rammer()}});
    const testing::LastTick last = testing::lose<ClassicParts>(rules);
    REQUIRE(last.is_traceable(last_of_all.speed + 0.01F));
    CHECK(last.culprit->shape.centre.x == last_of_all.box.centre().x);
}

TEST_CASE("classic milestones rise with each heart lost and each level") {
    CHECK(ClassicParts::milestones(flown({}, 1)).deaths == 0);
    CHECK(ClassicParts::milestones(flown({.enemies = {rammer()}}, 1)).deaths == 1);
    int kills = 0;
    while (level_after(kills + 1) == 1) ++kills;
    CHECK(ClassicParts::milestones(flown(about_to_kill(kills), 0)).levels == 0);
    CHECK(ClassicParts::milestones(flown(about_to_kill(kills), 1)).levels == 1);
}

namespace arcade_mode {

TEST_CASE("an arcade loss is blamed on the shot that hit, not on one that passed") {
    Sky sky = under_fire({.player = {.hearts = 1}});
    sky.enemy_shots.add({.kind = ShotKind::shell, .at = sky.player.at + Vec2{20, 0}});
    Arcade rules({}, sky);
    const testing::LastTick last = testing::lose<ArcadeParts>(rules);
    REQUIRE(last.is_traceable(4));
    CHECK(last.culprit->shape.centre == sky.player.at - Vec2{0, 8});
    CHECK(ArcadeParts::milestones(rules).deaths == most_hearts);
}

TEST_CASE("an arcade loss is blamed on the enemy that was rammed, though it is destroyed") {
    Arcade rules({}, {.player = {.at = {240, 450}, .hearts = 1},
                      .enemies = {target(parked_scouts), target(parked_scouts, 100)}});
    const testing::LastTick last = testing::lose<ArcadeParts>(rules, {.move = {0, -1}});
    REQUIRE(last.is_traceable(0.01F));
    CHECK(length(last.culprit->shape.centre - parked.front().at) < 0.01F);
}

TEST_CASE("an arcade loss is blamed on the boss that was rammed") {
    Arcade rules({}, {.player = {.at = {240, 180}, .hearts = 1}, .level = levels_per_boss});
    const testing::LastTick last = testing::lose<ArcadeParts>(rules);
    REQUIRE(last.is_traceable(3.01F));
    CHECK(last.culprit->shape.centre == rules.sky().boss->body().at);
}

TEST_CASE("an arcade boss is a milestone from the tick that it appears") {
    Arcade rules({}, {.player = {.shield_left = half_an_hour}, .level = levels_per_boss - 1});
    while (!rules.sky().boss) {
        REQUIRE(ArcadeParts::milestones(rules).bosses == 0);
        rules.tick({});
    }
    CHECK(ArcadeParts::milestones(rules).bosses == 1);
    CHECK(ArcadeParts::milestones(rules).levels == levels_per_boss - 1);
}

}  // namespace arcade_mode
}  // namespace arcade::plane
