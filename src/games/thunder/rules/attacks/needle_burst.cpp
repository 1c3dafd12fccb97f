#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// A fast string of aimed needles; from `hard` on, two more strings fence the ship in.
void needle_burst(const Gun& gun) {
    if (!gun.every(gun.pick(130, 95, 80, 60), gun.pick(2, 4, 4, 6), 6)) return;
    gun.fire(ShotKind::needle, gun.aim(), {.count = gun.pick(1, 1, 3, 3), .gap = 0.3F, .speed = 4.6F});
}

}  // namespace arcade::thunder::attacks
