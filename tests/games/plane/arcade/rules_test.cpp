#include <set>

#include "games/plane/arcade/range.hpp"
#include "support/catch.hpp"

namespace arcade::plane::arcade_mode {
namespace {

int damage_in_two_seconds(Weapon weapon, int grade, float shift = 0) {
    Enemy blimp = target(parked_blimp, shift);
    blimp.hit_points = 1000;
    const Arcade rules =
        flown({.player = {.at = {240, shift == 0 ? 500.F : 560.F}, .weapon = weapon, .grade = grade},
               .enemies = {blimp}},
              120, trigger);
    return 1000 - rules.sky().enemies.at(0).hit_points;
}

Sky catching(Prize prize, Player player = {}) {
    return {.player = player, .pickups = {{.prize = prize, .at = player.at}}};
}

}  // namespace

TEST_CASE("In arcade the plane flies in any direction and stays in the field") {
    const Vec2 keys = GENERATE(Vec2{-1, -1}, Vec2{1, 1});
    const Arcade rules = flown({.player = {.shield_left = 999}}, 200, {.move = keys});
    CHECK(rules.sky().player.at == Player::steering.bounds.nearest(keys * 1000));
}

TEST_CASE("Each grade of each weapon does more damage than the one before") {
    const Weapon weapon = GENERATE(Weapon::normal, Weapon::laser, Weapon::homing, Weapon::spread);
    for (int grade = 2; grade <= top_grade; ++grade)
        CHECK(damage_in_two_seconds(weapon, grade) > damage_in_two_seconds(weapon, grade - 1));
}

TEST_CASE("Only missiles and the spread reach an enemy off to one side") {
    CHECK(damage_in_two_seconds(Weapon::normal, 3, 105) == 0);
    CHECK(damage_in_two_seconds(Weapon::laser, 3, 105) == 0);
    CHECK(damage_in_two_seconds(Weapon::spread, 3, 105) > 0);
    CHECK(damage_in_two_seconds(Weapon::homing, 1, 200) > 0);
}

TEST_CASE("The laser burns through every enemy in its line at once") {
    const Arcade rules =
        flown({.player = {.weapon = Weapon::laser},
               .enemies = {target(parked_scouts), target(parked_scouts, 5), target(parked_scouts, 90)}},
              1, trigger);
    CHECK(rules.statistics().kills == 2);
}

TEST_CASE("A bullet hits a wing tip, and passes just outside it") {
    const auto [x, kills] = GENERATE(table<float, int>({{260, 1}, {269, 0}}));
    Sky sky{.enemies = {target(parked_scouts)}};
    sky.shots.add({.kind = ShotKind::bullet, .at = {x, 500}, .velocity = {0, -17}});
    CHECK(flown(sky, 12).statistics().kills == kills);
}

TEST_CASE("Every tenth kill of a chain raises the multiplier, up to eight") {
    const auto [before, score] =
        GENERATE(table<int, Score>({{0, 100}, {8, 100}, {9, 200}, {69, 800}, {500, 800}}));
    const Arcade rules = flown({.player = {.weapon = Weapon::laser},
                                .chain = {before, 50},
                                .enemies = {target(parked_scouts), target(parked_scouts, 90)}},
                               1, trigger);
    CHECK(rules.score() == score);
}

TEST_CASE("A chain lapses only while there is something to hit, and ends with a hit on the player") {
    CHECK(flown({.chain = {20, 10}}, 20).sky().chain.kills == 20);
    CHECK(flown({.chain = {20, 10}, .enemies = {target(parked_blimp)}}, 9).sky().chain.kills == 20);
    CHECK(flown({.chain = {20, 10}, .enemies = {target(parked_blimp)}}, 10).sky().chain.kills == 0);
    CHECK(flown({.player = {.weapon = Weapon::laser}, .chain = {20, 10}, .enemies = {target(parked_blimp)}},
                20, trigger)
              .sky()
              .chain.kills == 20);
    CHECK(flown(under_fire({.chain = {20, 10}}), 1).sky().chain.kills == 0);
}

TEST_CASE("A formation pays a bonus and a prize only if none of it got away") {
    const bool one_escapes = GENERATE(false, true);
    static constexpr std::array<shooter::Waypoint, 2> away{{{0, {-90, 0}}, {1, {-90, 0}}}};
    static constexpr Formation leaving{"leaving", 1, EnemyType::scout, away, Order::file, 3};
    const Arcade rules = flown({.player = {.weapon = Weapon::laser},
                                .enemies = {target(parked_scouts), target(parked_scouts),
                                            target(one_escapes ? leaving : parked_scouts)}},
                               1, trigger);
    CHECK(rules.score() == (one_escapes ? 200 : 600));
    CHECK(rules.sky().pickups.empty() == one_escapes);
}

TEST_CASE("A hit costs a heart and a grade, which can be won back, and gives two safe seconds") {
    const Arcade rules = flown(under_fire({.player = {.grade = 3}}), 1);
    CHECK(rules.sky().player.hearts == 2);
    CHECK(rules.sky().player.grade == 2);
    CHECK(rules.sky().pickups.at(0).prize == Prize::power);
    CHECK(rules.sky().player.safety_left == 120);
    CHECK(flown(under_fire(rules.sky()), 10).sky().player.hearts == 2);
    CHECK(flown(under_fire({.player = {.shield_left = 20}}), 10).sky().player.hearts == 3);
    CHECK(flown(under_fire({.player = {.hearts = 1}}), 1).outcome() == Outcome::lost);
}

TEST_CASE("No drag is fast enough to pass through an enemy or a shot") {
    CHECK(flown({.enemies = {target(parked_scouts)}}, 1, {.drag = {0, -600}}).sky().player.hearts == 2);
    Sky sky;
    sky.enemy_shots.add({.at = {240, 400}});
    CHECK(flown(sky, 1, {.drag = {0, -600}}).sky().player.hearts == 2);
}

TEST_CASE("A crate changes the weapon, or raises the grade of the same one") {
    const Player changed = flown(catching(Prize::crate, {.grade = 2}), 1).sky().player;
    CHECK((changed.weapon == Weapon::laser && changed.grade == 2));
    CHECK(flown(catching(Prize::crate, {.weapon = Weapon::laser}), 1).sky().player.grade == 2);
    std::set<Weapon> offered;
    for (int turn = 0; turn < 4; ++turn)
        offered.insert(Pickup{.age = turn * Pickup::ticks_per_weapon}.weapon());
    CHECK(offered.size() == 4);
}

TEST_CASE("A prize that the player has no room for scores instead") {
    CHECK(flown(catching(Prize::power), 1).score() == 0);
    CHECK(flown(catching(Prize::power, {.grade = top_grade}), 1).score() == prize_score);
    CHECK(flown(catching(Prize::heart, {.hearts = 1}), 1).sky().player.hearts == 2);
    CHECK(flown(catching(Prize::heart), 1).score() == prize_score);
}

TEST_CASE("A bomb clears the sky of enemies and their shots") {
    Sky sky = under_fire(catching(Prize::bomb));
    sky.enemies = {target(parked_blimp, -100), target(parked_scouts, 100)};
    const Arcade rules = flown(sky, 1);
    CHECK(rules.statistics().kills == 2);
    CHECK(rules.sky().player.hearts == 3);
}

TEST_CASE("Every formation flies in from outside the field, through it, and out again") {
    const Formation& formation = GENERATE(from_range(formations()));
    CAPTURE(formation.name);
    const float widest = formation.leeway + formation.step * static_cast<float>(formation.count - 1) / 2;
    for (const float shift : {-widest, widest}) {
        Arcade rules({}, {.player = {.safety_left = 9999},
                          .enemies = {{.formation = &formation, .wave = -1, .shift = shift}}});
        CHECK_FALSE(rules.sky().enemies.at(0).is_in_play());
        int ticks_in_play = 0;
        while (rules.sky().enemies.at(0).wave == -1 && rules.statistics().ticks < level_ticks) {
            rules.tick({});
            if (rules.sky().enemies.at(0).is_in_play()) ++ticks_in_play;
        }
        CHECK(ticks_in_play > 150);
        CHECK(rules.statistics().ticks < level_ticks);
    }
}

TEST_CASE("The waves are the same whatever the player does") {
    const auto waves_met = [](const Input& input) {
        Arcade rules({.seed = 5}, {.player = {.safety_left = 9999}});
        std::map<int, std::pair<const Formation*, float>> waves;
        while (rules.sky().level < 5) {
            rules.tick(input);
            for (const Enemy& enemy : rules.sky().enemies)
                waves.try_emplace(enemy.wave, enemy.formation, enemy.shift);
        }
        return waves;
    };
    CHECK(waves_met({}) == waves_met(trigger));
}

TEST_CASE("Every fifth level is one of three bosses, and the first has 50 hit points") {
    CHECK_FALSE(flown({.level = 4}, 1).sky().boss);
    const auto [level, name, hit_points] = GENERATE(table<int, std::string, int>(
        {{5, "albatross", 50}, {10, "leviathan", 60}, {15, "manta", 70}, {20, "albatross", 100}}));
    const Boss boss = flown({.level = level}, 1).sky().boss.value();
    CHECK(boss.kind().id == name);
    CHECK(boss.hit_points() == hit_points);
    CHECK(boss.phase_count() == 3);
}

TEST_CASE("A boss's armour turns every eight of damage into one hit point") {
    Boss boss = flown({.level = 5}, 171).sky().boss.value();
    for (int hit = 0; hit < 4; ++hit) boss.suffer(5);
    CHECK(boss.hit_points() == 48);
    boss.suffer(4);
    CHECK(boss.hit_points() == 47);
}

TEST_CASE("A boss fires only what it has announced, and falls after three phases") {
    Arcade rules({}, {.player = {.weapon = Weapon::homing, .grade = 3, .safety_left = 9999},
                      .level = GENERATE(5, 10, 15)});
    int warned_at = half_an_hour;
    int phases_broken = 0;
    do {
        rules.tick(trigger);
        if (happened<AttackAnnounced>(rules)) warned_at = rules.statistics().ticks;
        if (happened<EnemyFired>(rules)) REQUIRE(rules.statistics().ticks - warned_at >= 55);
        if (!happened<PhaseBroken>(rules)) continue;
        ++phases_broken;
        CHECK(rules.sky().enemy_shots.all().empty());
    } while (rules.sky().boss);
    CHECK(phases_broken == 2);
    CHECK(rules.statistics().bosses == 1);
}

TEST_CASE("A boss that is left alone withdraws, and pays nothing") {
    const Arcade rules = flown({.player = {.safety_left = 9999}, .level = 5}, boss_patience + 200);
    CHECK(rules.sky().level == 6);
    CHECK(rules.statistics().bosses == 0);
}

TEST_CASE("Only a level without damage pays its bonus") {
    CHECK(flown({.player = {.safety_left = 9999}, .level = 2}, level_ticks + 1).score() == 2000);
    CHECK(flown(under_fire({.player = {.hearts = 99}}), level_ticks + 1).statistics().flawless_levels == 0);
}

}  // namespace arcade::plane::arcade_mode
