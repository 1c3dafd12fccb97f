#include <set>

#include "games/plane/raid/range.hpp"
#include "support/catch.hpp"

namespace arcade::plane::raid {
namespace {

int damage_in_two_seconds(Weapon weapon, int grade, float shift = 0) {
    Raider blimp = target(parked_blimp, shift);
    blimp.hit_points = 1000;
    const Raid rules =
        flown({.ace = {.at = {240, shift == 0 ? 500.F : 560.F}, .weapon = weapon, .grade = grade},
               .raiders = {blimp}},
              120, trigger);
    return 1000 - rules.air().raiders.at(0).hit_points;
}

Air catching(Prize prize, Ace ace = {}) {
    return {.ace = ace, .pickups = {{.prize = prize, .at = ace.at}}};
}

}  // namespace

TEST_CASE("In arcade the plane flies in any direction and stays in the field") {
    const Vec2 keys = GENERATE(Vec2{-1, -1}, Vec2{1, 1});
    const Raid rules = flown({.ace = {.shield_left = 999}}, 200, {.move = keys});
    CHECK(rules.air().ace.at == Ace::steering.bounds.nearest(keys * 1000));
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

TEST_CASE("The laser burns through every raider in its line at once") {
    const Raid rules =
        flown({.ace = {.weapon = Weapon::laser},
               .raiders = {target(parked_scouts), target(parked_scouts, 5), target(parked_scouts, 90)}},
              1, trigger);
    CHECK(rules.log().kills == 2);
}

TEST_CASE("A bullet hits a wing tip, and passes just outside it") {
    const auto [x, kills] = GENERATE(table<float, int>({{260, 1}, {269, 0}}));
    Air air{.raiders = {target(parked_scouts)}};
    air.shots.add({.kind = ShotKind::bullet, .at = {x, 500}, .velocity = {0, -17}});
    CHECK(flown(air, 12).log().kills == kills);
}

TEST_CASE("Every tenth kill of a chain raises the multiplier, up to eight") {
    const auto [before, score] =
        GENERATE(table<int, Score>({{0, 100}, {8, 100}, {9, 200}, {69, 800}, {500, 800}}));
    const Raid rules = flown({.ace = {.weapon = Weapon::laser},
                              .chain = {before, 50},
                              .raiders = {target(parked_scouts), target(parked_scouts, 90)}},
                             1, trigger);
    CHECK(rules.score() == score);
}

TEST_CASE("A chain lapses only while there is something to hit, and ends with a hit on the player") {
    CHECK(flown({.chain = {20, 10}}, 20).air().chain.kills == 20);
    CHECK(flown({.chain = {20, 10}, .raiders = {target(parked_blimp)}}, 9).air().chain.kills == 20);
    CHECK(flown({.chain = {20, 10}, .raiders = {target(parked_blimp)}}, 10).air().chain.kills == 0);
    CHECK(flown({.ace = {.weapon = Weapon::laser}, .chain = {20, 10}, .raiders = {target(parked_blimp)}}, 20,
                trigger)
              .air()
              .chain.kills == 20);
    CHECK(flown(under_fire({.chain = {20, 10}}), 1).air().chain.kills == 0);
}

TEST_CASE("A formation pays a bonus and a prize only if none of it got away") {
    const bool one_escapes = GENERATE(false, true);
    static constexpr std::array<shooter::Waypoint, 2> away{{{0, {-90, 0}}, {1, {-90, 0}}}};
    static constexpr Formation leaving{"leaving", 1, RaiderType::scout, away, Order::file, 3};
    const Raid rules = flown({.ace = {.weapon = Weapon::laser},
                              .raiders = {target(parked_scouts), target(parked_scouts),
                                          target(one_escapes ? leaving : parked_scouts)}},
                             1, trigger);
    CHECK(rules.score() == (one_escapes ? 200 : 600));
    CHECK(rules.air().pickups.empty() == one_escapes);
}

TEST_CASE("A hit costs a heart and a grade, which can be won back, and gives two safe seconds") {
    const Raid rules = flown(under_fire({.ace = {.grade = 3}}), 1);
    CHECK(rules.air().ace.hearts == 2);
    CHECK(rules.air().ace.grade == 2);
    CHECK(rules.air().pickups.at(0).prize == Prize::power);
    CHECK(rules.air().ace.safety_left == 120);
    CHECK(flown(under_fire(rules.air()), 10).air().ace.hearts == 2);
    CHECK(flown(under_fire({.ace = {.shield_left = 20}}), 10).air().ace.hearts == 3);
    CHECK(flown(under_fire({.ace = {.hearts = 1}}), 1).outcome() == Outcome::lost);
}

TEST_CASE("No drag is fast enough to pass through a raider or a shot") {
    CHECK(flown({.raiders = {target(parked_scouts)}}, 1, {.drag = {0, -600}}).air().ace.hearts == 2);
    Air air;
    air.enemy_shots.add({.at = {240, 400}});
    CHECK(flown(air, 1, {.drag = {0, -600}}).air().ace.hearts == 2);
}

TEST_CASE("A crate changes the weapon, or raises the grade of the same one") {
    const Ace changed = flown(catching(Prize::crate, {.grade = 2}), 1).air().ace;
    CHECK((changed.weapon == Weapon::laser && changed.grade == 2));
    CHECK(flown(catching(Prize::crate, {.weapon = Weapon::laser}), 1).air().ace.grade == 2);
    std::set<Weapon> offered;
    for (int turn = 0; turn < 4; ++turn)
        offered.insert(Pickup{.age = turn * Pickup::ticks_per_weapon}.weapon());
    CHECK(offered.size() == 4);
}

TEST_CASE("A prize that the player has no room for scores instead") {
    CHECK(flown(catching(Prize::power), 1).score() == 0);
    CHECK(flown(catching(Prize::power, {.grade = top_grade}), 1).score() == prize_score);
    CHECK(flown(catching(Prize::heart, {.hearts = 1}), 1).air().ace.hearts == 2);
    CHECK(flown(catching(Prize::heart), 1).score() == prize_score);
}

TEST_CASE("A bomb clears the sky of raiders and their shots") {
    Air air = under_fire(catching(Prize::bomb));
    air.raiders = {target(parked_blimp, -100), target(parked_scouts, 100)};
    const Raid rules = flown(air, 1);
    CHECK(rules.log().kills == 2);
    CHECK(rules.air().ace.hearts == 3);
}

TEST_CASE("Every formation flies in from outside the field, through it, and out again") {
    const Formation& formation = GENERATE(from_range(formations()));
    CAPTURE(formation.name);
    const float widest = formation.leeway + formation.step * static_cast<float>(formation.count - 1) / 2;
    for (const float shift : {-widest, widest}) {
        Raid rules({}, {.ace = {.safety_left = 9999},
                        .raiders = {{.formation = &formation, .wave = -1, .shift = shift}}});
        CHECK_FALSE(rules.air().raiders.at(0).is_in_play());
        int ticks_in_play = 0;
        while (rules.air().raiders.at(0).wave == -1 && rules.log().ticks < level_ticks) {
            rules.tick({});
            if (rules.air().raiders.at(0).is_in_play()) ++ticks_in_play;
        }
        CHECK(ticks_in_play > 150);
        CHECK(rules.log().ticks < level_ticks);
    }
}

TEST_CASE("The waves are the same whatever the player does") {
    const auto waves_met = [](const Input& input) {
        Raid rules({.seed = 5}, {.ace = {.safety_left = 9999}});
        std::map<int, std::pair<const Formation*, float>> waves;
        while (rules.air().level < 5) {
            rules.tick(input);
            for (const Raider& raider : rules.air().raiders)
                waves.try_emplace(raider.wave, raider.formation, raider.shift);
        }
        return waves;
    };
    CHECK(waves_met({}) == waves_met(trigger));
}

TEST_CASE("Every fifth level is one of three bosses, and the first has 50 hit points") {
    CHECK_FALSE(flown({.level = 4}, 1).air().boss);
    const auto [level, name, hit_points] = GENERATE(table<int, std::string, int>(
        {{5, "albatross", 50}, {10, "leviathan", 60}, {15, "manta", 70}, {20, "albatross", 100}}));
    const Boss boss = flown({.level = level}, 1).air().boss.value();
    CHECK(boss.kind().name == name);
    CHECK(boss.hit_points() == hit_points);
    CHECK(boss.phase_count() == 3);
}

TEST_CASE("A boss's armour turns every eight of damage into one hit point") {
    Boss boss = flown({.level = 5}, 171).air().boss.value();
    for (int hit = 0; hit < 4; ++hit) boss.absorb(5);
    CHECK(boss.hit_points() == 48);
    boss.absorb(4);
    CHECK(boss.hit_points() == 47);
}

TEST_CASE("A boss fires only what it has announced, and falls after three phases") {
    Raid rules({}, {.ace = {.weapon = Weapon::homing, .grade = 3, .safety_left = 9999},
                    .level = GENERATE(5, 10, 15)});
    int warned_at = half_an_hour;
    int phases_broken = 0;
    do {
        rules.tick(trigger);
        if (happened<AttackAnnounced>(rules)) warned_at = rules.log().ticks;
        if (happened<EnemyFired>(rules)) REQUIRE(rules.log().ticks - warned_at >= 55);
        if (!happened<PhaseBroken>(rules)) continue;
        ++phases_broken;
        CHECK(rules.air().enemy_shots.all().empty());
    } while (rules.air().boss);
    CHECK(phases_broken == 2);
    CHECK(rules.log().bosses == 1);
}

TEST_CASE("A boss that is left alone withdraws, and pays nothing") {
    const Raid rules = flown({.ace = {.safety_left = 9999}, .level = 5}, Boss::patience + 200);
    CHECK(rules.air().level == 6);
    CHECK(rules.log().bosses == 0);
}

TEST_CASE("Only a level without damage pays its bonus") {
    CHECK(flown({.ace = {.safety_left = 9999}, .level = 2}, level_ticks + 1).score() == 2000);
    CHECK(flown(under_fire({.ace = {.hearts = 99}}), level_ticks + 1).log().flawless_levels == 0);
}

}  // namespace arcade::plane::raid
