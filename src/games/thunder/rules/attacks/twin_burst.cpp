#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Pairs that pass either side of a ship that holds still; on `insane`, a third goes between.
void twin_burst(const Gun& gun) {
    if (!gun.every(gun.pick(150, 110, 90, 70), gun.pick(1, 3, 4, 5), 9)) return;
    gun.fire(ShotKind::pellet, gun.aim(), {.count = gun.pick(2, 2, 4, 5), .gap = 0.17F, .speed = 3.1F});
}

}  // namespace arcade::thunder::attacks
