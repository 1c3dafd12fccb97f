#include "range.hpp"
#include "support/catch.hpp"

namespace arcade::thunder {
namespace {

void one_near_miss(const Gun& gun) {
    if (gun.tick == 0) gun.battle.shots.add({ShotKind::pellet, gun.battle.target + Vec2{16, -100}, {0, 2}});
}

}  // namespace

TEST_CASE("the slow key slows the ship") {
    Range range;
    range.rules.tick({.move = {1, 0}});
    CHECK(range.rules.ship().velocity().x == Approx(5));
    range.rules.tick({.held = {Action::slow}, .move = {1, 0}});
    CHECK(range.rules.ship().velocity().x == Approx(2.2).margin(0.001));
}

TEST_CASE("at 4,000 points the ship fires three lanes in place of one") {
    const auto [score, lanes] = GENERATE(std::pair{3999, 1U}, std::pair{4000, 3U}, std::pair{30'000, 5U});
    Range range(hold_fire, false, score);
    run(range.rules, 5);
    range.rules.tick(trigger);
    CHECK(range.rules.ship_shots().size() == lanes);
}

TEST_CASE("shots differ in damage, and a hit is followed by 90 ticks of safety") {
    const auto [attack, damage] = GENERATE(std::pair{Attack{stream_at_ship<ShotKind::pellet>}, 10},
                                           std::pair{Attack{stream_at_ship<ShotKind::missile>}, 25});
    Range range(attack);
    REQUIRE(run_until<ShipHurt>(range.rules));
    run(range.rules, 89);
    CHECK(range.rules.ship().health() == 100 - damage);
    run(range.rules, 12);
    CHECK(range.rules.ship().health() == 100 - 2 * damage);
}

TEST_CASE("a shot through a wing does no harm, and scores once") {
    Range range(one_near_miss);
    REQUIRE(run_until<Grazed>(range.rules));
    run(range.rules, 100);
    CHECK(range.rules.score() == 20);
    CHECK(range.rules.ship().health() == 100);
}

TEST_CASE("healing is refused at full health, and otherwise restores 40") {
    Range range(stream_at_ship<ShotKind::missile>);
    range.rules.tick({.pressed = {Action::item_1}});
    CHECK(happened<ItemRefused>(range.rules));
    REQUIRE(run_until<ShipHurt>(range.rules));
    REQUIRE(run_until<ShipHurt>(range.rules));
    range.rules.tick({.pressed = {Action::item_1}});
    CHECK(range.rules.ship().health() == 90);
    CHECK(range.rules.ship().stock(Item::heal) == 0);
}

TEST_CASE("the shield clears nearby shots only, and blocks the rest while it lasts") {
    Range range(stream_at_ship<ShotKind::pellet>);
    REQUIRE(run_until<Grazed>(range.rules));
    range.rules.tick({.pressed = {Action::item_2}});
    CHECK_FALSE(range.rules.enemy_shots().empty());
    for (const Shot& shot : range.rules.enemy_shots())
        CHECK(length(shot.at - range.rules.ship().at()) >= 220);
    REQUIRE(run_until<ItemRanOut>(range.rules));
    CHECK(range.rules.ship().health() == 100);
    CHECK(run_until<ShipHurt>(range.rules));
}

TEST_CASE("the item bar wraps round; power strengthens shots and wingmen add two") {
    Range range;
    range.rules.tick(
        {.held = {Action::fire}, .pressed = {Action::previous_item, Action::use_item, Action::item_3}});
    REQUIRE(run_until<ShipFired>(range.rules, trigger));
    const auto volley = range.rules.ship_shots().subspan(1);
    REQUIRE(volley.size() == 3);
    CHECK(volley.front().kind == ShotKind::lance);
}

}  // namespace arcade::thunder
