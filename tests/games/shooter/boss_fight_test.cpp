#include "games/shooter/rules/boss_fight.hpp"

#include <array>

#include "games/shooter/pilot/dodging.hpp"
#include "support/catch.hpp"

namespace arcade::shooter {
namespace {

struct TimedMove {
    int duration;
};

struct TwoMovePhase {
    int hit_points;
    std::array<TimedMove, 2> moves{{{5}, {7}}};
};

constexpr std::array<TwoMovePhase, 2> two_phases{{{10}, {20}}};
constexpr BossTiming brief{.arrival = 2, .announcement = 3, .reeling = 4, .leaving = 6};

int ticks_to_next_state(BossFight<TwoMovePhase>& fight) {
    int ticks = 1;
    while (!fight.advance()) ++ticks;
    return ticks;
}

}  // namespace

TEST_CASE("A boss announces each of its moves in turn before it makes it") {
    BossFight<TwoMovePhase> fight(two_phases, brief);
    CHECK(ticks_to_next_state(fight) == brief.arrival);
    for (const int duration : {5, 7, 5}) {
        CHECK(fight.state() == BossState::announcing);
        CHECK(ticks_to_next_state(fight) == brief.announcement);
        CHECK(fight.state() == BossState::attacking);
        CHECK(ticks_to_next_state(fight) == duration);
    }
}

TEST_CASE("A boss is hurt only while it fights, and one phase at a time") {
    BossFight<TwoMovePhase> fight(two_phases, brief, 3);
    CHECK_FALSE(fight.take(1000));
    CHECK(fight.hit_points() == 90);
    ticks_to_next_state(fight);
    CHECK(fight.take(1000));
    CHECK_FALSE(fight.take(1000));
    CHECK(fight.hit_points() == 60);
    CHECK(ticks_to_next_state(fight) == brief.reeling);
    CHECK(fight.take(60));
    CHECK(fight.state() == BossState::wrecked);
    CHECK(ticks_to_next_state(fight) == brief.leaving);
    CHECK(fight.state() == BossState::gone);
}

TEST_CASE("A dodger leaves its goal only for a shot that would hit or a beam that is marked") {
    Dodger dodger({.bounds = {0, 0, 400, 400}, .core_radius = 4, .speed = 5});
    constexpr Vec2 here{200, 300};
    const auto shot_at = [](float x) { return std::array{Blip{{{x, 240}, 5}, {0, 9}}}; };
    CHECK(dodger.choose(here, here, shot_at(280)).keys == Vec2{});
    CHECK(dodger.choose(here, here, shot_at(200)).keys.x != 0);
    CHECK(dodger.choose(here, here, {}, std::array{Beam{{195, 0}, 30, quarter_turn}}).keys.x == 1);
}

}  // namespace arcade::shooter
