#include <array>

#include "games/thunder/rules/stages/city/city.hpp"
#include "games/thunder/rules/stages/paths.hpp"

namespace arcade::thunder::city {
namespace {

using enum EnemyType;
using namespace paths;

constexpr auto timetable = std::to_array<Wave>({
    // tick, type, path, x, count, gap, step_x, cargo
    // The outskirts: patrols weave between the towers.
    {240, dart, corkscrew, 90, 9, 11},
    {440, dart, corkscrew, 390, 9, 11},
    {660, hornet, patrol, 110, 2, 0, 260},
    {800, mine, sinking, 120, 3, 30, 120},
    {900, bunker, dug_in, 90, 2, 0, 300},
    {1020, courier, delivery, 160, 1, 0, 0, Item::wingman},
    {1120, dart, strafe, 0, 8, 12},
    {1170, dart, low_strafe, 480, 8, 12},
    // The barrage: rows of mines, to shoot through or slip between.
    {1400, mine, sinking, 40, 5, 0, 100},
    {1520, mine, sinking, 90, 4, 0, 100},
    {1640, mine, sinking, 40, 5, 0, 100},
    {1760, lancer, pounce, 120, 3, 20, 120},
    {1880, mine, sinking, 40, 8, 16, 56},
    {2040, mine, sinking, 440, 8, 16, -56},
    // The boulevard.
    {2260, tank, convoy, 145, 3, 60},
    {2290, tank, convoy, 335, 3, 60},
    {2400, hornet, picket, 80, 4, 30, 106},
    {2640, bunker, dug_in, 100, 2, 0, 280},
    {2720, dart, hairpin, 400, 9, 11},
    {2860, courier, delivery, 330, 1, 0, 0, Item::power},
    {2960, lancer, pounce, 80, 5, 12, 80},
    // The reward for unmasking the Spectre early.
    {4340, dart, strafe, 0, 10, 10},
    {4500, dart, strafe, 480, 10, 10},
    {4700, dart, corkscrew, 90, 10, 10},
    {4940, mine, sinking, 90, 4, 20, 100},
    // A rest, and then the swarm, from every side.
    {5300, courier, delivery, 280, 1, 0, 0, Item::heal},
    {5600, dart, corkscrew, 90, 12, 10},
    {5600, dart, corkscrew, 390, 12, 10},
    {5800, dart, low_strafe, 0, 10, 11},
    {5860, dart, strafe, 480, 10, 11},
    {5980, dart, plummet, 60, 7, 8, 60},
    {6060, dart, plummet, 420, 7, 8, -60},
    // The harbour: sentries hold the bridges.
    {6240, sentry, picket, 130, 2, 0, 220},
    {6000, gunboat, convoy, 240, 3, 70},
    {6520, courier, delivery, 140, 1, 0, 0, Item::shield},
    {6620, bomber, bombing_run, 225},
    {6700, mine, sinking, 60, 2, 0, 360},
    {6820, mine, sinking, 110, 2, 0, 260},
    {6980, hornet, patrol, 90, 3, 40, 140},
    {7160, tank, convoy, 145, 2, 0, 190},
    // The citadel.
    {7340, sentry, picket, 90, 3, 30, 150},
    {7520, mine, sinking, 40, 5, 0, 100},
    {7640, bunker, dug_in, 100, 2, 0, 280},
    {7760, bomber, bombing_run, 130, 2, 60, 220},
    {7960, lancer, pounce, 400, 5, 16, -80},
    {8140, dart, loop, 70, 9, 11},
    {8220, dart, loop, 410, 9, 11},
    // The calm before the Widow.
    {8480, courier, delivery, 140, 1, 0, 0, Item::heal},
    {8560, courier, delivery, 340, 1, 0, 0, Item::power},
});

}  // namespace

std::span<const Wave> waves() {
    return timetable;
}

}  // namespace arcade::thunder::city
