#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// One aimed pellet, which from `hard` on has company that closes the easy ways out.
void pot_shot(const Gun& gun) {
    if (!gun.every(gun.pick(400, 150, 120, 70))) return;
    gun.fire(ShotKind::pellet, gun.aim(), {.count = gun.pick(1, 1, 3, 5), .gap = 0.24F, .speed = 3});
}

}  // namespace arcade::thunder::attacks
