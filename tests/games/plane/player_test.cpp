#include "games/plane/flight.hpp"
#include "games/shooter/rules/steering.hpp"
#include "support/catch.hpp"

namespace arcade::plane {
namespace {

float moved_by(const Input& input, int ticks = 1) {
    const Box box = flown({}, ticks, input).sky().player.box;
    REQUIRE(box.y == 730);
    return box.x - 215;
}

}  // namespace

TEST_CASE("The player is 50 by 50 at y 730 of a 480 by 800 field, with 3 hearts") {
    const Classic rules({});
    CHECK(rules.field() == Vec2{480, 800});
    CHECK(rules.sky().player.box == Box{215, 730, 50, 50});
    CHECK(rules.sky().player.hearts == 3);
}

TEST_CASE("Keys move the player 5 a tick, sideways only") {
    CHECK(moved_by({.move = {1, 0}}) == 5);
    CHECK(moved_by({.move = {-1, -1}}) == -5);
    CHECK(moved_by({.move = {0, 1}}) == 0);
}

TEST_CASE("The player stays inside the field") {
    CHECK(moved_by({.move = {-1, 0}}, 60) == -215);
    CHECK(moved_by({.drag = {900, 900}}) == 215);
    CHECK(moved_by({.pointer = Vec2{-500, 0}}, 60) == -215);
}

TEST_CASE("An on-screen button moves the player 20 a tap, however long it is held") {
    CHECK(moved_by({.pressed = {Action::nudge_left}}) == -20);
    CHECK(moved_by({.pressed = {Action::nudge_right}}) == 20);
    CHECK(moved_by({.held = {Action::nudge_right}}) == 0);
}

TEST_CASE("The player follows a pointer up to a top speed, and a drag by as much") {
    CHECK(moved_by({.pointer = Vec2{400, 0}}) == Approx(14));
    CHECK(moved_by({.pointer = Vec2{243, 0}}, 5) == 3);
    CHECK(moved_by({.drag = {-77, 30}}) == -77);
}

TEST_CASE("A ship that may climb is no faster on a diagonal") {
    const shooter::Steering free{.key_speed = 5, .bounds = {-99, -99, 200, 200}};
    CHECK(length(shooter::steered({}, {.move = {1, 1}}, free)) == Approx(5));
    CHECK(shooter::steered({}, {.move = {0, 0.5F}}, free) == Vec2{0, 2.5F});
}

TEST_CASE("Held fire shoots at once and then every 10 ticks") {
    Classic rules({});
    for (int tick = 0; tick < 45; ++tick) {
        rules.tick(firing);
        CHECK(happened<Fired>(rules) == (tick % 10 == 0));
    }
}

TEST_CASE("A tap while reloading fires one shot when the gun is ready") {
    Classic rules = flown({}, 1, firing);
    rules.tick(Input{.held = {Action::fire}, .pressed = {Action::fire}});
    fly(rules, 8);
    CHECK(rules.sky().bullets.size() == 1);
    fly(rules, 40);
    CHECK(rules.sky().bullets.size() == 2);
}

TEST_CASE("A bullet is 6 by 15, starts 22 from the ship's left edge, flies at 8 and ends past the top") {
    Classic rules = flown({}, 1, firing);
    CHECK(rules.sky().bullets.at(0) == Box{215 + 22, 730, 6, 15});
    fly(rules, 1);
    CHECK(rules.sky().bullets.at(0).y == 722);
    fly(rules, 93);
    CHECK(rules.sky().bullets.empty());
}

TEST_CASE("At most 50 bullets are alive") {
    const auto alive = GENERATE(48U, 49U, 50U);
    const Sky sky{.player = {.double_fire_left = 99}, .bullets = std::vector<Box>(alive, {0, 400, 6, 15})};
    CHECK(flown(sky, 12, firing).sky().bullets.size() == 50);
}

TEST_CASE("A pickup falls at 2") {
    CHECK(flown({.pickups = {{Gift::heart, {0, 100, 30, 30}}}}, 10).sky().pickups.at(0).box.y == 120);
}

TEST_CASE("A heart heals, up to 3") {
    const int hearts = GENERATE(1, 2, 3);
    const Classic rules = flown({.player = {.hearts = hearts}, .pickups = {catchable(Gift::heart)}}, 1);
    CHECK(rules.sky().player.hearts == std::min(hearts + 1, 3));
    CHECK(rules.sky().pickups.empty());
}

TEST_CASE("Double fire shoots from 10 and 34 for 300 ticks") {
    Classic rules = flown({.pickups = {catchable(Gift::double_fire)}}, 300);
    Classic later = rules;
    rules.tick(firing);
    CHECK(rules.sky().bullets == std::vector<Box>{{225, 730, 6, 15}, {249, 730, 6, 15}});
    later.tick({});
    later.tick(firing);
    CHECK(later.sky().bullets.size() == 1);
}

TEST_CASE("A shield guards for 300 ticks") {
    const int rammed_after = GENERATE(300, 301);
    const Enemy enemy = Enemy::of(EnemyType::small, {225, 700 - 2 * static_cast<float>(rammed_after)});
    const Classic rules = flown({.enemies = {enemy}, .pickups = {catchable(Gift::shield)}}, 1 + rammed_after);
    REQUIRE(happened<Rammed>(rules));
    CHECK(rules.sky().player.hearts == (rammed_after == 300 ? 3 : 2));
}

TEST_CASE("Ramming destroys the enemy, scores nothing and costs a heart") {
    const Classic rules = flown({.enemies = {Enemy::of(EnemyType::large, {210, 670})}}, 1);
    CHECK(rules.sky().enemies.empty());
    CHECK(rules.score() == 0);
    CHECK(rules.statistics().kills == 0);
    CHECK(rules.sky().player.hearts == 2);
}

TEST_CASE("The last heart ends the run, and nothing undoes or follows that") {
    Classic rules = flown(
        {.player = {.hearts = 1}, .enemies = {rammer(), rammer()}, .pickups = {catchable(Gift::heart)}}, 1);
    CHECK(rules.outcome() == Outcome::lost);
    fly(rules, 5, firing);
    CHECK(rules.sky().player.hearts == 0);
    CHECK(rules.statistics().ticks == 1);
    CHECK(rules.events().empty());
}

}  // namespace arcade::plane
