#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// One heavy orb; from `hard` on, with shrapnel that runs ahead of it.
void shell(const Gun& gun) {
    if (!gun.every(gun.pick(190, 130, 110, 80))) return;
    gun.fire(ShotKind::orb, gun.aim(), {.speed = 2.7F});
    if (!gun.at_least(Difficulty::hard)) return;
    gun.fire(ShotKind::needle, gun.aim(), {.count = gun.pick(0, 0, 2, 6), .gap = 0.2F, .speed = 3.6F});
}

}  // namespace arcade::thunder::attacks
