#include "games/plane/flight.hpp"
#include "support/catch.hpp"

namespace arcade::plane {
namespace {

/// A run at `level`, just as its first enemy enters.
Classic at_first_enemy(int level, std::uint64_t seed = 1) {
    Classic rules({.seed = seed}, {.statistics = {.kills = 10 * (level - 1)}});
    while (rules.sky().enemies.empty()) rules.tick({});
    return rules;
}

}  // namespace

TEST_CASE("Each enemy has its size, speed, hit points and score, and a bullet does 1 damage") {
    const auto [type, size, hit_points, speed, score] =
        GENERATE(table<EnemyType, float, int, float, Score>({{EnemyType::small, 30.F, 1, 2.F, 100},
                                                             {EnemyType::medium, 40.F, 2, 1.5F, 200},
                                                             {EnemyType::large, 60.F, 3, 1.F, 500}}));
    Classic rules = flown({.enemies = {Enemy::of(type, {220, 300})}}, 1);
    CHECK(rules.sky().enemies.at(0).box == Box{220, 300 + speed, size, size});
    int wounds = 0;
    while (!happened<ShotDown>(rules) && rules.statistics().ticks < 100) {
        rules.tick(firing);
        if (happened<Wounded>(rules)) ++wounds;
    }
    CHECK(wounds == hit_points - 1);
    CHECK(rules.score() == score);
    CHECK(rules.sky().enemies.empty());
}

TEST_CASE("An enemy enters every 2000 ms less 100 a level, and never sooner than 500") {
    const auto [level, ms] =
        GENERATE(table<int, int>({{1, 1900}, {2, 1800}, {14, 600}, {15, 500}, {30, 500}}));
    Classic rules = at_first_enemy(level);
    CHECK(rules.statistics().ticks * 1000 == ms * 60);
    while (rules.sky().enemies.size() < 2) rules.tick({});
    CHECK(rules.statistics().ticks * 1000 == 2 * ms * 60);
}

TEST_CASE("Enemies enter at y -60 anywhere across the field, 60% small, 30% medium and 10% large") {
    constexpr int runs = 5000;
    std::map<EnemyType, double> shares;
    Box span{240, -60, 0, 0};
    for (std::uint64_t seed = 0; seed < runs; ++seed) {
        const Enemy enemy = at_first_enemy(15, seed).sky().enemies.at(0);
        shares[enemy.type] += 1.0 / runs;
        span = united(span, {enemy.box.x, enemy.box.y, enemy.box.width, 0});
    }
    CHECK(shares[EnemyType::small] == Approx(0.6).margin(0.02));
    CHECK(shares[EnemyType::medium] == Approx(0.3).margin(0.02));
    CHECK(shares[EnemyType::large] == Approx(0.1).margin(0.015));
    CHECK((span.y == -60 && span.height == 0));
    CHECK((span.x >= 0 && span.x < 1 && span.right() > 479 && span.right() <= 480));
}

TEST_CASE("Every tenth kill raises the level") {
    CHECK(flown(about_to_kill(8), 1).level() == 1);
    CHECK(flown(about_to_kill(9), 1).level() == 2);
    CHECK(happened<LevelReached>(flown(about_to_kill(9), 1)));
    CHECK_FALSE(happened<LevelReached>(flown(about_to_kill(10), 1)));
}

TEST_CASE("Each level past 15 makes enemies 5% faster than the last") {
    const auto speed_at = [](int level) { return at_first_enemy(level).sky().enemies.at(0).speed; };
    CHECK(speed_at(15) == speed_at(1));
    for (const int level : {16, 17, 40}) CHECK(speed_at(level) == Approx(1.05 * speed_at(level - 1)));
}

TEST_CASE("Boxes that only touch do not collide") {
    const Enemy beside = Enemy::of(EnemyType::small, {185, 690});
    CHECK(flown({.enemies = {beside}}, 60).sky().player.hearts == 3);
    const Enemy above = Enemy::of(EnemyType::small, {225, 698});
    CHECK(flown({.enemies = {above}}, 1).sky().player.hearts == 3);
    CHECK(flown({.enemies = {above}}, 2).sky().player.hearts == 2);
    CHECK(flown({.enemies = {Enemy::of(EnemyType::small, {243, 400})}}, 60, firing).score() == 0);
}

TEST_CASE("No enemy is fast enough to pass through a bullet or the player") {
    const auto y = static_cast<float>(GENERATE(range(-60, 140, 20)));
    const Sky sky{.enemies = {Enemy::of(EnemyType::small, {225, y}, 110)}};
    CHECK(flown(sky, 9, firing).score() == 100);
    CHECK(flown(sky, 9).sky().player.hearts == 2);
}

TEST_CASE("Two bullets that reach one enemy together score once") {
    Sky sky = about_to_kill();
    sky.bullets.push_back(sky.bullets[0]);
    const Classic rules = flown(sky, 1);
    CHECK(rules.score() == 100);
    CHECK(rules.sky().bullets.size() == 1);
}

TEST_CASE("15% of kills drop a 30 by 30 pickup, of three kinds alike") {
    constexpr int runs = 10000;
    std::map<Gift, double> shares;
    for (std::uint64_t seed = 0; seed < runs; ++seed) {
        const Classic rules = flown(about_to_kill(), 1, {}, seed);
        for (const Pickup& pickup : rules.sky().pickups) {
            REQUIRE(pickup.box.size() == Vec2{30, 30});
            shares[pickup.gift] += 1.0 / runs;
        }
    }
    CHECK(shares[Gift::heart] + shares[Gift::double_fire] + shares[Gift::shield] ==
          Approx(0.15).margin(0.009));
    for (const auto& [gift, share] : shares) CHECK(share == Approx(0.05).margin(0.007));
}

TEST_CASE("What the player shoots does not change what comes next") {
    const Classic idle = flown({}, 114);
    const Classic busy = flown(about_to_kill(), 114, firing);
    CHECK(idle.sky().enemies.back().box == busy.sky().enemies.back().box);
}

TEST_CASE("The score passes 2^31") {
    Sky sky = about_to_kill();
    sky.score = 2'147'483'600;
    CHECK(flown(sky, 1).score() == 2'147'483'700);
}

}  // namespace arcade::plane
