#include "games/thunder/view/enemy_looks.hpp"

#include <array>

#include "games/thunder/rules/field.hpp"

namespace arcade::thunder {
namespace {

using shooter::Blast;
using shooter::Motion;

constexpr std::array hornet_parts{Part{"thunder/parts/rotor", {68, 68}, {}, Motion::spins, 0.39F}};
constexpr std::array gunboat_parts{Part{"thunder/parts/twin-gun", {40, 40}, {0, 4}, Motion::aims}};
constexpr std::array tank_parts{Part{"thunder/parts/cannon", {52, 52}, {}, Motion::aims}};
constexpr std::array bunker_parts{Part{"thunder/parts/flak", {44, 44}, {}, Motion::spins, 0.03F}};
constexpr std::array sentry_parts{Part{"thunder/parts/flak", {32, 32}, {}, Motion::spins, 0.019F}};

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
    {"thunder/enemies/boulder", {56, 56}, Blast::medium},
    {"thunder/enemies/mine", {44, 44}, Blast::small},
    {"thunder/enemies/sentry", {80, 44}, Blast::medium, sentry_parts},
    {"thunder/enemies/meteor", {56, 56}, Blast::medium},
});

}  // namespace

const EnemyLook& look_of(EnemyType type) {
    return row_of(enemy_looks, type);
}

}  // namespace arcade::thunder
