#include "games/thunder/pilot/pilot.hpp"
#include "range.hpp"
#include "support/catch.hpp"

namespace arcade::thunder {
namespace {

constexpr int longest_run = 6 * 60 * ticks_per_second;

Campaign flown_by_pilot(Difficulty difficulty, std::uint64_t seed) {
    Campaign rules(CampaignSetup{.difficulty = difficulty, .seed = seed});
    Pilot pilot(rules);
    for (int tick = 0; tick < longest_run && rules.outcome() == Outcome::undecided; ++tick)
        rules.tick(pilot.decide());
    return rules;
}

std::size_t shots_from(Attack attack, Difficulty difficulty) {
    Shots shots(9999, field_box);
    Events events;
    const Battle battle{shots, events, {240, 700}, difficulty};
    for (int tick = 0; tick < 600; ++tick) attack({battle, {240, 100}, tick});
    return shots.all().size();
}

void sudden_orb(const Gun& gun) {
    if (gun.tick == 60) gun.battle.shots.add({ShotKind::orb, gun.battle.target - Vec2{0, 90}, {0, 2}});
}

}  // namespace

TEST_CASE("a beam is announced for 70 ticks, and hurts only once it is lit") {
    Range range(hold_fire, true);
    REQUIRE(run_until<AttackAnnounced>(range.rules));
    run(range.rules, 69);
    CHECK(range.rules.ship().health() == 100);
    run(range.rules, 1);
    CHECK(range.rules.ship().health() == 70);
}

TEST_CASE("nothing hurts or triggers during the tally, and then the run is won") {
    Range range(stream_at_ship<ShotKind::pellet>);
    REQUIRE(run_until<PhaseBroken>(range.rules, trigger));
    REQUIRE(run_until<StageCleared>(range.rules, trigger));
    const Score shown = range.rules.score();
    CHECK(shown == 5000 + 100 * 100 + 4 * 500);
    for (int tick = 0; tick < Campaign::tally_ticks; ++tick) {
        REQUIRE(range.rules.outcome() == Outcome::undecided);
        range.rules.tick({.held = {Action::fire}, .pressed = {Action::item_2}, .move = {0, -1}});
        REQUIRE(range.rules.events().empty());
    }
    CHECK(range.rules.outcome() == Outcome::won);
    CHECK(range.rules.score() == shown);
}

TEST_CASE("every enemy has left the field by the end of its path") {
    for (const Wave& wave : campaign_stages().front().waves) {
        Squadron squadron(7);
        for (int member = 0; member < wave.count; ++member)
            squadron.spawn({&wave, 1}, wave.tick + member * wave.gap, false);
        for (int tick = 0; tick < wave.path.back().tick; ++tick) squadron.advance();
        CAPTURE(wave.tick);
        for (const Enemy& enemy : squadron.all()) CHECK_FALSE(field_box.grown(20).contains(enemy.body.at));
    }
}

TEST_CASE("every attack fires more at each difficulty") {
    std::vector<Attack> all;
    for (const Wave& wave : campaign_stages().front().waves) {
        if (const Attack attack = kind_of(wave.type).attack) all.push_back(attack);
    }
    for (const Encounter& encounter : campaign_stages().front().encounters) {
        for (const BossPhase& phase : encounter.boss->phases) {
            for (const Move& move : phase.moves) all.push_back(move.attack);
        }
    }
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
        range.rules.tick({.move = input.move});
        return input.move;
    };
    while (range.rules.enemy_shots().empty()) steer_only();
    for (int tick = 0; tick < Pilot::reaction_ticks; ++tick) CHECK(steer_only() == Vec2{});
    CHECK(steer_only() != Vec2{});
    for (int tick = 0; tick < 90; ++tick) steer_only();
    CHECK(range.rules.ship().health() == 100);
}

TEST_CASE("the computer player clears easy and normal, and is hurt more on insane") {
    const auto seed = GENERATE(as<std::uint64_t>{}, 501, 502);
    const Campaign normal = flown_by_pilot(Difficulty::normal, seed);
    CHECK(flown_by_pilot(Difficulty::easy, seed).outcome() == Outcome::won);
    CHECK(normal.outcome() == Outcome::won);
    CHECK(flown_by_pilot(Difficulty::insane, seed).ship().damage_taken() > normal.ship().damage_taken());
    CHECK(flown_by_pilot(Difficulty::normal, seed).score() == normal.score());
}

TEST_CASE("a ship that holds fire and never moves loses on normal") {
    Campaign rules(CampaignSetup{.seed = GENERATE(as<std::uint64_t>{}, 1, 2, 3)});
    run(rules, longest_run, trigger);
    CHECK(rules.outcome() == Outcome::lost);
}

}  // namespace arcade::thunder
