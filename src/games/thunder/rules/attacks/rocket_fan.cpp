#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// An aimed fan; from `hard` on, a slower one fills its gaps.
void rocket_fan(const Gun& gun) {
    if (!gun.every(gun.pick(120, 85, 80, 55))) return;
    const int count = gun.pick(3, 5, 7, 9);
    gun.fire(ShotKind::pellet, gun.aim(), {.count = count, .gap = 0.22F, .speed = 2.8F});
    if (!gun.at_least(Difficulty::hard)) return;
    gun.fire(ShotKind::pellet, gun.aim(), {.count = count - 1, .gap = 0.22F, .speed = 2.1F});
}

}  // namespace arcade::thunder::attacks
