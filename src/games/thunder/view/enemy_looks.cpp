#include "games/thunder/view/enemy_looks.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "games/thunder/rules/field.hpp"

namespace arcade::thunder {
namespace {

using shooter::Blast;

constexpr std::array hornet_parts{Part{"thunder/parts/rotor", {68, 68}, {}, Motion::spins, 0.39F}};
constexpr std::array gunboat_parts{Part{"thunder/parts/twin-gun", {40, 40}, {0, 4}, Motion::aims}};
constexpr std::array tank_parts{Part{"thunder/parts/cannon", {52, 52}, {}, Motion::aims}};
constexpr std::array bunker_parts{Part{"thunder/parts/flak", {44, 44}, {}, Motion::spins, 0.03F}};

/// In the order of `EnemyType`.
constexpr auto enemy_looks = std::to_array<EnemyLook>({
    {"thunder/enemies/dart", {44, 44}, Blast::small},
    {"thunder/enemies/lancer", {56, 60}, Blast::small},
    {"thunder/enemies/hornet", {56, 72}, Blast::medium, hornet_parts},
    {"thunder/enemies/bomber", {140, 100}, Blast::large},
    {"thunder/enemies/courier", {52, 44}, Blast::small},
    {"thunder/enemies/gunboat", {36, 76}, Blast::medium, gunboat_parts, true},
    {"thunder/enemies/tank", {40, 48}, Blast::medium, tank_parts},
    {"thunder/enemies/bunker", {56, 56}, Blast::medium, bunker_parts},
});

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
constexpr auto boss_looks = std::to_array<EnemyLook>({
    {"thunder/bosses/barracuda", {170, 190}, Blast::large, barracuda_parts, true},
    {"thunder/bosses/tempest", {320, 190}, Blast::large, tempest_parts},
});

}  // namespace

const EnemyLook& look_of(EnemyType type) {
    return row_of(enemy_looks, type);
}

const EnemyLook& look_of_boss(std::string_view id) {
    const auto found =
        std::ranges::find_if(boss_looks, [id](const EnemyLook& look) { return look.art.ends_with(id); });
    if (found == boss_looks.end()) throw std::logic_error("no look for boss " + std::string(id));
    return *found;
}

}  // namespace arcade::thunder
