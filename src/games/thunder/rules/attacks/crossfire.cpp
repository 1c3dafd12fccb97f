#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Fills the room between beams with slow aimed shots; from `hard` on, they come in fans.
void crossfire(const Gun& gun) {
    if (!gun.every(gun.pick(70, 40, 34, 26))) return;
    gun.fire(ShotKind::ember, gun.aim(), {.count = gun.pick(1, 1, 3, 5), .gap = 0.13F, .speed = 2.2F});
}

}  // namespace arcade::thunder::attacks
