#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "games/thunder/view/enemy_looks.hpp"

namespace arcade::thunder {
namespace {

using shooter::Blast;
using shooter::Motion;

constexpr auto barracuda_parts = std::to_array<Part>({
    {"thunder/parts/twin-gun", {56, 56}, {66, 0}, Motion::aims},
    {"thunder/parts/cannon", {76, 76}, {0, 40}, Motion::aims},
    {"thunder/parts/radar", {36, 36}, {0, -22}, Motion::spins, 0.06F},
});
constexpr auto tempest_parts = std::to_array<Part>({
    {"thunder/parts/fan", {48, 48}, {84, -14}, Motion::spins, 0.2F},
    {"thunder/parts/twin-gun", {56, 56}, {124, -18}, Motion::aims},
    {"thunder/parts/reactor", {40, 40}, {}, Motion::throbs},
    {"thunder/parts/hatch", {22, 42}, {10, 0}, Motion::opens, 10},
});
constexpr auto scorpion_legs = std::to_array<Part>({
    {"thunder/parts/leg", {64, 32}, {52, -46}, Motion::swings, 0.3F},
    {"thunder/parts/leg", {64, 32}, {56, -24}, Motion::swings, 0.3F},
    {"thunder/parts/leg", {64, 32}, {56, -2}, Motion::swings, 0.3F},
});
constexpr auto scorpion_parts = std::to_array<Part>({
    {"thunder/parts/tail", {40, 150}, {0, -64}, Motion::aims},
});
constexpr auto behemoth_parts = std::to_array<Part>({
    {"thunder/parts/saw", {80, 80}, {104, 62}, Motion::spins, 0.22F},
    {"thunder/parts/twin-gun", {60, 60}, {92, -14}, Motion::aims},
    {"thunder/parts/reactor", {44, 44}, {0, -8}, Motion::throbs},
    {"thunder/parts/hatch", {24, 46}, {11, -8}, Motion::opens, 11},
});
constexpr auto spectre_flaps = std::to_array<Part>({
    {"thunder/parts/flap", {40, 56}, {46, -38}, Motion::swings, 0.3F},
    {"thunder/parts/flap", {40, 56}, {90, -34}, Motion::swings, 0.3F},
});
constexpr auto spectre_parts = std::to_array<Part>({
    {"thunder/parts/twin-gun", {40, 40}, {72, -12}, Motion::aims},
    {"thunder/parts/eye", {24, 24}, {0, -4}, Motion::throbs},
});
constexpr auto widow_legs = std::to_array<Part>({
    {"thunder/parts/leg", {96, 48}, {62, -84}, Motion::swings, 0.2F},
    {"thunder/parts/leg", {96, 48}, {118, 4}, Motion::swings, 0.2F},
});
constexpr auto widow_parts = std::to_array<Part>({
    {"thunder/parts/fan", {70, 70}, {112, -52}, Motion::spins, 0.26F},
    {"thunder/parts/fan", {54, 54}, {96, 52}, Motion::spins, -0.3F},
    {"thunder/parts/eye", {40, 40}, {0, -34}, Motion::throbs},
    {"thunder/parts/hatch", {22, 42}, {10, -34}, Motion::opens, 10},
});
constexpr auto warden_parts = std::to_array<Part>({
    {"thunder/parts/gimbal", {80, 80}, {0, 0}, Motion::spins, 0.035F},
    {"thunder/parts/eye", {44, 44}, {0, 0}, Motion::aims},
    {"thunder/parts/radar", {36, 36}, {80, -8}, Motion::spins, 0.05F},
});
constexpr auto eclipse_parts = std::to_array<Part>({
    {"thunder/parts/twin-gun", {64, 64}, {150, -14}, Motion::aims},
    {"thunder/parts/eye", {84, 84}, {0, 0}, Motion::throbs},
    {"thunder/parts/halo", {152, 152}, {0, 0}, Motion::spins, 0.01F},
    {"thunder/parts/shutter", {50, 96}, {23, 0}, Motion::opens, 34},
});
constexpr auto black_sun_corona = std::to_array<Part>({
    {"thunder/parts/corona", {260, 260}, {0, 0}, Motion::spins},
    {"thunder/parts/flare", {150, 150}, {2, 0}, Motion::opens, 28},
});
constexpr auto black_sun_parts = std::to_array<Part>({
    {"thunder/parts/halo", {152, 152}, {0, 0}, Motion::spins, 0.03F},
    {"thunder/parts/gimbal", {104, 104}, {0, 0}, Motion::spins, -0.05F},
    {"thunder/parts/eye", {60, 60}, {0, 0}, Motion::aims},
});

constexpr auto boss_looks = std::to_array<EnemyLook>({
    {"thunder/bosses/barracuda", {170, 190}, Blast::large, barracuda_parts, true},
    {"thunder/bosses/tempest", {320, 190}, Blast::large, tempest_parts},
    {"thunder/bosses/scorpion", {170, 190}, Blast::large, scorpion_parts, false, scorpion_legs},
    {"thunder/bosses/behemoth", {290, 230}, Blast::large, behemoth_parts},
    {"thunder/bosses/spectre", {220, 130}, Blast::large, spectre_parts, false, spectre_flaps},
    {"thunder/bosses/widow", {320, 220}, Blast::large, widow_parts, false, widow_legs},
    {"thunder/bosses/warden", {230, 150}, Blast::large, warden_parts},
    {"thunder/bosses/eclipse", {440, 250}, Blast::large, eclipse_parts},
    {"thunder/bosses/black-sun", {160, 160}, Blast::large, black_sun_parts, false, black_sun_corona},
});

}  // namespace

const EnemyLook& look_of_boss(std::string_view form) {
    const auto found = std::ranges::find(
        boss_looks, form, [](const EnemyLook& look) { return look.art.substr(look.art.rfind('/') + 1); });
    if (found == boss_looks.end()) throw std::logic_error("no look for boss " + std::string(form));
    return *found;
}

}  // namespace arcade::thunder
