#include <array>

#include "games/thunder/rules/stages/coast/coast.hpp"
#include "games/thunder/rules/stages/paths.hpp"

namespace arcade::thunder::coast {
namespace {

using enum EnemyType;
using namespace paths;

// Bunkers are timed to stand on the map's pads, and tanks on its roads.
constexpr auto timetable = std::to_array<Wave>({
    // tick, type, path, x, count, gap, step_x, cargo
    // Open sea: darts alone, then the first boats.
    {220, dart, swoop, 110, 5, 18},
    {380, dart, swoop, 370, 5, 18},
    {560, dart, dive, 240},
    {580, dart, dive, 190, 2, 20, -50},
    {580, dart, dive, 290, 2, 20, 50},
    {700, gunboat, tack, 200, 2, 90, 70},
    {820, dart, slalom, 90, 6, 18},
    {980, courier, delivery, 300, 1, 0, 0, Item::wingman},
    {1060, lancer, pounce, 120, 3, 35, 120},
    {1220, dart, loop, 390, 7, 15},
    // The reef: guns on the islands.
    {1360, bunker, dug_in, 390},
    {1460, dart, hairpin, 70, 6, 15},
    {1620, hornet, patrol, 170},
    {1760, bunker, dug_in, 90},
    {1840, lancer, pounce, 400, 3, 30, -90},
    {1980, gunboat, convoy, 240, 3, 70},
    {2060, dart, loop, 80, 6, 15},
    {2220, hornet, patrol, 110, 2, 0, 260},
    {2400, courier, delivery, 150, 1, 0, 0, Item::power},
    {2560, bunker, dug_in, 80, 2, 0, 320},
    {2620, gunboat, convoy, 240, 2, 80},
    {2720, dart, swoop, 60, 7, 14},
    {2780, dart, swoop, 420, 7, 14},
    {2960, lancer, pounce, 80, 5, 14, 80},
    // The reward for sinking the Barracuda early.
    {4100, dart, hairpin, 90, 8, 12},
    {4260, dart, hairpin, 390, 8, 12},
    {4420, dart, loop, 80, 8, 12},
    {4580, dart, loop, 400, 8, 12},
    {4740, gunboat, tack, 130, 3, 40, 70},
    // A rest over the shoal, broken by an ambush from both sides.
    {4950, courier, delivery, 180, 1, 0, 0, Item::heal},
    {5230, dart, swoop, 40, 8, 14},
    {5230, dart, swoop, 440, 8, 14},
    {5330, lancer, pounce, 160, 2, 0, 160},
    // Inland: armour on the roads, under bombers.
    {5480, bunker, dug_in, 240},
    {5660, tank, convoy, 130, 3, 55},
    {5820, tank, convoy, 350, 3, 55},
    {5900, dart, slalom, 180, 7, 16},
    {6080, bomber, bombing_run, 225},
    {6300, tank, convoy, 130, 2, 60},
    {6400, courier, delivery, 340, 1, 0, 0, Item::shield},
    {6560, bunker, dug_in, 240},
    {6620, hornet, patrol, 90, 2, 40, 300},
    {6800, tank, convoy, 130, 3, 55},
    {6800, tank, convoy, 350, 3, 55},
    {6980, dart, loop, 70, 8, 13},
    {7140, lancer, pounce, 400, 5, 22, -80},
    // The harbour: everything at once.
    {7315, bunker, dug_in, 240},
    {7400, dart, hairpin, 400, 8, 12},
    {7520, hornet, patrol, 110, 3, 50, 120},
    {7680, gunboat, convoy, 215, 2, 60, 50},
    {7760, bunker, dug_in, 100, 2, 0, 280},
    {7880, bomber, bombing_run, 130, 2, 130, 220},
    {8000, gunboat, convoy, 240, 2, 80},
    {8160, bunker, dug_in, 100, 2, 0, 280},
    {8260, dart, swoop, 50, 8, 12},
    {8320, dart, swoop, 430, 8, 12},
    // The calm before the Tempest.
    {8520, courier, delivery, 130, 1, 0, 0, Item::heal},
    {8580, courier, delivery, 350, 1, 0, 0, Item::power},
});

}  // namespace

std::span<const Wave> waves() {
    return timetable;
}

}  // namespace arcade::thunder::coast
