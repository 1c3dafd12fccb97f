#include <array>

#include "games/thunder/rules/stages/canyon/canyon.hpp"
#include "games/thunder/rules/stages/paths.hpp"

namespace arcade::thunder::canyon {
namespace {

using enum EnemyType;
using namespace paths;

constexpr auto timetable = std::to_array<Wave>({
    // tick, type, path, x, count, gap, step_x, cargo
    // The mouth: an armoured column under air cover.
    {240, tank, convoy, 200, 4, 50},
    {300, dart, strafe, 0, 7, 14},
    {480, tank, convoy, 290, 4, 50},
    {560, dart, strafe, 480, 7, 14},
    {760, lancer, pounce, 140, 3, 25, 100},
    {900, bunker, dug_in, 160, 2, 0, 160},
    {1020, courier, delivery, 320, 1, 0, 0, Item::wingman},
    {1100, dart, hairpin, 80, 8, 12},
    // Rockslides, from one wall, from the other, and then from both.
    {1320, boulder, landslide, 0, 5, 34},
    {1400, boulder, rockfall, 0, 3, 50},
    {1600, boulder, landslide, 480, 5, 34},
    {1680, boulder, rockfall, 480, 3, 50},
    {1800, hornet, patrol, 200},
    {1940, boulder, landslide, 0, 6, 44},
    {1962, boulder, landslide, 480, 6, 44},
    {2040, boulder, slant, 60, 4, 60, 40},
    // The gate: a double row of guns.
    {2300, bunker, dug_in, 140, 3, 0, 100},
    {2420, bunker, dug_in, 190, 2, 0, 100},
    {2480, dart, loop, 70, 8, 13},
    {2600, tank, convoy, 150, 3, 0, 90},
    {2700, hornet, patrol, 100, 2, 0, 280},
    {2860, courier, delivery, 160, 1, 0, 0, Item::power},
    {2960, dart, low_strafe, 480, 8, 12},
    // The reward for crushing the Scorpion early.
    {4300, dart, corkscrew, 90, 9, 11},
    {4520, dart, corkscrew, 390, 9, 11},
    {4760, tank, convoy, 170, 4, 40, 45},
    {4940, dart, strafe, 0, 8, 12},
    // A rest, until lancers drop from the rim.
    {5260, courier, delivery, 200, 1, 0, 0, Item::heal},
    {5560, lancer, pounce, 60, 5, 8, 90},
    {5660, lancer, pounce, 375, 4, 8, -90},
    // The great convoy, with bombers overhead.
    {5860, tank, convoy, 150, 7, 60},
    {5890, tank, convoy, 330, 7, 60},
    {6060, bomber, bombing_run, 225},
    {6300, dart, slalom, 100, 8, 14},
    {6460, hornet, patrol, 380, 2, 60, -280},
    {6620, courier, delivery, 330, 1, 0, 0, Item::shield},
    {6720, bunker, dug_in, 150, 2, 0, 180},
    {6840, dart, low_strafe, 0, 8, 12},
    {6900, dart, strafe, 480, 8, 12},
    // The walls come down on the fortress road.
    {7120, boulder, landslide, 0, 8, 50},
    {7145, boulder, rockfall, 480, 8, 50},
    {7240, tank, convoy, 240, 4, 70},
    {7480, bunker, dug_in, 140, 3, 40, 100},
    {7620, boulder, landslide, 480, 6, 46},
    {7760, bomber, bombing_run, 130, 2, 110, 220},
    {7980, lancer, pounce, 100, 4, 20, 95},
    {8160, dart, swoop, 50, 8, 12},
    {8220, dart, swoop, 430, 8, 12},
    // The calm before the Behemoth.
    {8480, courier, delivery, 140, 1, 0, 0, Item::heal},
    {8560, courier, delivery, 340, 1, 0, 0, Item::power},
});

}  // namespace

std::span<const Wave> waves() {
    return timetable;
}

}  // namespace arcade::thunder::canyon
