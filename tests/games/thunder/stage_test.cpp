#include <set>

#include "games/thunder/rules/attacks/sweeps.hpp"
#include "range.hpp"
#include "support/catch.hpp"

namespace arcade::thunder {
namespace {

std::size_t shots_from(Attack attack, Difficulty difficulty) {
    Shots shots(99'999, field_box);
    Events events;
    const Battle battle{shots, events, {240, 700}, difficulty};
    for (int tick = 0; tick < 600; ++tick) attack({battle, {240, 100}, tick});
    return shots.all().size();
}

std::set<Attack> attacks_of(const BossKind& boss) {
    std::set<Attack> all;
    for (const BossPhase& phase : boss.phases) {
        for (const Move& move : phase.moves) all.insert(move.attack);
    }
    return all;
}

void one_bomb(const Gun& gun) {
    if (gun.tick == 0) gun.lob(downward, 200);
}

void sudden_orb(const Gun& gun) {
    if (gun.tick == 60) gun.battle.shots.add({ShotKind::orb, gun.battle.target - Vec2{0, 90}, {0, 2}});
}

}  // namespace

TEST_CASE("a beam is announced for 70 ticks, and hurts only once it is lit") {
    Range range(hold_fire, shooter::no_sweep);
    REQUIRE(run_until<AttackAnnounced>(range.rules));
    run(range.rules, 69);
    CHECK(range.rules.ship().health() == 100);
    run(range.rules, 1);
    CHECK(range.rules.ship().health() == 70);
}

TEST_CASE("nothing hurts or triggers during the report, and then the run is won") {
    Range range(stream_at_ship<ShotKind::pellet>);
    REQUIRE(run_until<PhaseBroken>(range.rules, trigger));
    REQUIRE(run_until<StageCleared>(range.rules, trigger));
    const Score shown = range.rules.score();
    CHECK(shown == 5000 + 100 * 100 + 4 * 500);
    for (int tick = 0; tick < Campaign::report_ticks; ++tick) {
        REQUIRE(range.rules.outcome() == Outcome::undecided);
        range.rules.tick(Input{.held = {Action::fire}, .pressed = {Action::item_2}, .move = {0, -1}});
        REQUIRE(range.rules.events().empty());
    }
    CHECK(range.rules.outcome() == Outcome::won);
    CHECK(range.rules.score() == shown);
}

TEST_CASE("a sweeping beam hurts when it reaches the ship") {
    Range range(hold_fire, sweeps::closing);
    REQUIRE(run_until<BeamLit>(range.rules));
    run(range.rules, 140);
    CHECK(range.rules.ship().health() == 100);
    run(range.rules, 20);
    CHECK(range.rules.ship().health() == 70);
}

TEST_CASE("a bomb bursts into a ring at its range") {
    Range range(one_bomb);
    REQUIRE(run_until<EnemyFired>(range.rules));
    const Vec2 muzzle = range.rules.enemy_shots().front().at;
    REQUIRE(run_until<EnemyFired>(range.rules));
    CHECK(range.rules.enemy_shots().size() == 11);
    for (const Shot& shot : range.rules.enemy_shots())
        CHECK(length(shot.at - muzzle) == Approx(200).margin(5));
}

TEST_CASE("every enemy comes from out of sight, and has left the field by the end of its path") {
    const Stage stage = GENERATE(from_range(campaign_stages()));
    for (const Wave& wave : stage.waves) {
        Squadron squadron(7);
        const auto is_seen = [](const Enemy& enemy) { return field_box.grown(20).contains(enemy.at); };
        CAPTURE(stage.id, wave.tick);
        for (int tick = 0; tick <= wave.count * wave.gap; ++tick)
            squadron.spawn({&wave, 1}, wave.tick + tick);
        CHECK(std::ssize(squadron.all()) == wave.count);
        CHECK(std::ranges::none_of(squadron.all(), is_seen));
        for (int tick = 0; tick < wave.path.back().tick; ++tick) squadron.advance();
        CHECK(std::ranges::none_of(squadron.all(), is_seen));
    }
}

TEST_CASE("every boss has three or more phases, and at least two attacks that no other has") {
    std::map<Attack, std::set<std::string_view>> users;
    for (const Stage& stage : campaign_stages()) {
        for (const Encounter& encounter : stage.encounters) {
            CHECK(encounter.boss->phases.size() >= 3);
            for (const Attack attack : attacks_of(*encounter.boss)) users[attack].insert(encounter.boss->id);
        }
    }
    for (const Place place : campaign_places()) {
        const auto is_its_own = [&](const auto& entry) { return entry.second == std::set{id_of(place)}; };
        if (place.encounter > 0) CHECK(std::ranges::count_if(users, is_its_own) >= 2);
    }
}

TEST_CASE("every attack fires more at each difficulty") {
    std::set<Attack> all{attacks::shrapnel, attacks::mine_burst};
    for (const Stage& stage : campaign_stages()) {
        for (const Wave& wave : stage.waves) all.insert(kind_of(wave.type).attack);
        for (const Encounter& encounter : stage.encounters) all.merge(attacks_of(*encounter.boss));
    }
    all.erase(nullptr);
    for (const Attack attack : all) {
        CHECK(shots_from(attack, Difficulty::easy) < shots_from(attack, Difficulty::normal));
        CHECK(shots_from(attack, Difficulty::normal) < shots_from(attack, Difficulty::hard));
        CHECK(shots_from(attack, Difficulty::hard) < shots_from(attack, Difficulty::insane));
    }
}

TEST_CASE("the computer player answers a shot 15 ticks after it shows, and dodges it") {
    Range range(sudden_orb);
    Pilot pilot(range.rules);
    const auto steer_only = [&] {
        const Input input = pilot.decide();
        range.rules.tick(Input{.move = input.move});
        return input.move;
    };
    while (range.rules.enemy_shots().empty()) steer_only();
    for (int tick = 0; tick < Pilot::reaction_ticks; ++tick) CHECK(steer_only() == Vec2{});
    CHECK(steer_only() != Vec2{});
    for (int tick = 0; tick < 90; ++tick) steer_only();
    CHECK(range.rules.ship().health() == 100);
}

}  // namespace arcade::thunder
