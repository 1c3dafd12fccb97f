#include "games/thunder/rules/attacks/sweeps.hpp"
#include "games/thunder/view/view.hpp"
#include "range.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::thunder {
namespace {

void one_near_miss(const Gun& gun) {
    if (gun.tick == 0) gun.battle.shots.add({ShotKind::pellet, gun.battle.target + Vec2{16, -100}, {0, 2}});
}

void one_still_pellet(const Gun& gun) {
    if (gun.tick == 0) gun.battle.shots.add({ShotKind::pellet, {240, 500}});
}

}  // namespace

TEST_CASE("no drag is fast enough to pass through a shot") {
    Range range(one_still_pellet);
    run(range.rules, 300);
    range.rules.tick(Input{.drag = {0, -350}});
    CHECK(range.rules.ship().health() == 90);
}

TEST_CASE("no drag is fast enough to pass through a beam") {
    Range range(hold_fire, shooter::no_sweep);
    range.rules.tick(Input{.drag = {-150, 0}});
    REQUIRE(run_until<BeamLit>(range.rules));
    CHECK(range.rules.ship().health() == 100);
    range.rules.tick(Input{.drag = {300, 0}});
    CHECK(range.rules.ship().health() == 70);
}

TEST_CASE("no drag is fast enough to pass through a boss") {
    Range range;
    REQUIRE(run_until<AttackAnnounced>(range.rules));
    range.rules.tick(Input{.drag = {0, -620}});
    CHECK(range.rules.ship().health() == 80);
}

TEST_CASE("a ship near death is told to heal, between red edges") {
    Range range(stream_at_ship<ShotKind::missile>);
    View view(range.rules);
    const lang::Language language("en");
    testing::Sketchpad pad;
    sound::Cues cues;
    for (const int health : {75, 50, 25}) {
        REQUIRE(run_until<ShipHurt>(range.rules));
        view.tick(cues);
        view.draw(pad.canvas(Campaign::field(), true), {language});
        REQUIRE(range.rules.ship().health() == health);
        CHECK(pad.shows_text("Use a Heal!") == (health == 25));
        CHECK(pad.places_of("shooter/danger").empty() == (health != 25));
    }
}

TEST_CASE("the slow key slows the ship") {
    Range range;
    range.rules.tick(Input{.move = {1, 0}});
    CHECK(range.rules.ship().velocity().x == Approx(5));
    range.rules.tick(Input{.held = {Action::slow}, .move = {1, 0}});
    CHECK(range.rules.ship().velocity().x == Approx(2.2).margin(0.001));
}

TEST_CASE("at 4,000 points the ship fires three lanes in place of one") {
    const auto [score, lanes] =
        GENERATE(std::pair{3999, 1U}, std::pair{4000, 3U}, std::pair{30'000, 5U}, std::pair{260'000, 7U});
    Range range(hold_fire, nullptr, score);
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
    range.rules.tick(Input{.pressed = {Action::item_1}});
    CHECK(happened<ItemRefused>(range.rules));
    REQUIRE(run_until<ShipHurt>(range.rules));
    REQUIRE(run_until<ShipHurt>(range.rules));
    range.rules.tick(Input{.pressed = {Action::item_1}});
    CHECK(range.rules.ship().health() == 90);
    CHECK(range.rules.ship().stock(Item::heal) == 0);
}

TEST_CASE("the shield clears nearby shots only, and blocks the rest while it lasts") {
    Range range(stream_at_ship<ShotKind::pellet>);
    REQUIRE(run_until<Grazed>(range.rules));
    range.rules.tick(Input{.pressed = {Action::item_2}});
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
        Input{.held = {Action::fire}, .pressed = {Action::previous_item, Action::use_item, Action::item_3}});
    REQUIRE(run_until<ShipFired>(range.rules, trigger));
    const auto volley = range.rules.ship_shots().subspan(1);
    REQUIRE(volley.size() == 3);
    CHECK(volley.front().kind == ShotKind::lance);
}

TEST_CASE("a tap of fire during the reload is kept") {
    Range range;
    range.rules.tick(trigger);
    range.rules.tick(Input{.held = {Action::fire}, .pressed = {Action::fire}});
    CHECK(run_until<ShipFired>(range.rules));
}

TEST_CASE("in the briefing an item can be picked, but not spent") {
    Campaign rules(CampaignSetup{});
    rules.tick(Input{.pressed = {Action::next_item, Action::use_item}});
    CHECK(rules.ship().chosen_item() == Item::shield);
    CHECK(happened<ItemRefused>(rules));
    CHECK(rules.ship().stock(Item::shield) == 1);
}

TEST_CASE("the ships differ in speed and health") {
    const auto [ship, speed, health] = GENERATE(
        table<const char*, double, int>({{"falcon", 5, 100}, {"rapier", 6.2, 80}, {"bison", 4.2, 130}}));
    Campaign rules = Parts::start(spec_for("campaign", Difficulty::easy, 1, ship));
    rules.tick(Input{.move = {1, 0}});
    CHECK(rules.ship().velocity().x == Approx(speed).margin(0.001));
    CHECK(rules.ship().health() == health);
}

TEST_CASE("only the Rapier shoots through a file of darts, and only the Bison hits one far to the side") {
    static constexpr auto halt = std::to_array<shooter::Waypoint>({{0, {0, 300}}, {900, {0, 300}}});
    const auto kills_by_one_volley = [](const ShipModel& ship, float x) {
        const std::array waves{Wave{first_action_tick, EnemyType::dart, halt, x, 12}};
        const std::array stages{Stage{"coast", waves, {}, 50}};
        Campaign rules({.stages = stages, .ship = &ship, .start = {.kit = {.grade = 1}}});
        run(rules, first_action_tick + 1);
        // The volley is fired from straight below where a wave in the middle has drifted to.
        rules.tick(Input{.held = {Action::fire}, .drag = {rules.enemies().front().at.x - x, 0}});
        run(rules, 90);
        return rules.statistics().kills;
    };
    for (const ShipModel& ship : ship_models) {
        CAPTURE(ship.id);
        CHECK((kills_by_one_volley(ship, 240) == 12) == (ship.id == "rapier"));
        CHECK((kills_by_one_volley(ship, 90) > 0) == (ship.id == "bison"));
    }
}

}  // namespace arcade::thunder
