#include <array>

#include "games/thunder/rules/stages/orbit/orbit.hpp"
#include "games/thunder/rules/stages/paths.hpp"

namespace arcade::thunder::orbit {
namespace {

using enum EnemyType;
using namespace paths;

constexpr auto timetable = std::to_array<Wave>({
    // tick, type, path, x, count, gap, step_x, cargo
    // The picket line.
    {240, sentry, picket, 240},
    {380, dart, corkscrew, 90, 9, 11},
    {560, sentry, picket, 110, 2, 0, 260},
    {720, dart, strafe, 480, 9, 11},
    {880, lancer, pounce, 80, 5, 14, 80},
    {1040, courier, delivery, 320, 1, 0, 0, Item::wingman},
    {1120, mine, sinking, 60, 4, 24, 120},
    // The meteor shower, which turns half way through.
    {1380, meteor, slant, 20, 5, 36, 50},
    {1460, meteor, plummet, 420, 4, 50, -110},
    {1620, meteor, slant, 230, 6, 28, -45},
    {1800, meteor, slant, 460, 5, 30, -45},
    {1860, meteor, plummet, 60, 5, 40, 90},
    {2020, meteor, slant, 290, 6, 26, 35},
    {2100, meteor, sinking, 100, 3, 30, 140},
    // The fleet's vanguard.
    {2320, bomber, bombing_run, 225},
    {2380, lancer, pounce, 70, 2, 0, 340},
    {2500, lancer, pounce, 130, 2, 0, 220},
    {2660, sentry, picket, 90, 3, 20, 150},
    {2860, courier, delivery, 160, 1, 0, 0, Item::power},
    {2940, dart, loop, 400, 9, 11},
    // The reward for silencing the Warden early.
    {4400, dart, corkscrew, 390, 10, 10},
    {4600, meteor, slant, 20, 6, 24, 40},
    {4800, dart, low_strafe, 0, 10, 10},
    {4960, dart, strafe, 480, 10, 10},
    // Silence, and then a wall of sentries behind mines.
    {5320, courier, delivery, 200, 1, 0, 0, Item::heal},
    {5620, mine, sinking, 40, 5, 0, 100},
    {5700, sentry, picket, 75, 4, 0, 110},
    {5960, dart, plummet, 50, 8, 7, 54},
    {6040, dart, plummet, 430, 8, 7, -54},
    // The main fleet, in a wedge.
    {6220, bomber, bombing_run, 225},
    {6360, bomber, bombing_run, 90, 2, 0, 300},
    {6560, courier, delivery, 330, 1, 0, 0, Item::shield},
    {6700, lancer, pounce, 60, 5, 10, 90},
    {6860, dart, corkscrew, 90, 10, 10},
    {6860, dart, corkscrew, 390, 10, 10},
    // The last approach, through the debris.
    {7140, meteor, slant, 20, 6, 40, 40},
    {7200, sentry, patrol, 380, 2, 70, -280},
    {7400, meteor, slant, 460, 6, 40, -35},
    {7500, mine, sinking, 90, 4, 0, 100},
    {7660, sentry, picket, 90, 3, 20, 150},
    {7840, bomber, bombing_run, 130, 2, 40, 220},
    {8040, lancer, pounce, 400, 5, 14, -80},
    {8200, dart, swoop, 50, 9, 11},
    {8240, dart, swoop, 430, 9, 11},
    // The calm before the Eclipse.
    {8440, courier, delivery, 120, 1, 0, 0, Item::heal},
    {8500, courier, delivery, 240, 1, 0, 0, Item::shield},
    {8560, courier, delivery, 360, 1, 0, 0, Item::power},
});

}  // namespace

std::span<const Wave> waves() {
    return timetable;
}

}  // namespace arcade::thunder::orbit
