#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Needles left hanging in its trail, which then dart at where the ship was; from `normal` on, in fans.
void afterimage(const Gun& gun) {
    if (!gun.every(gun.pick(26, 20, 14, 10))) return;
    gun.fire(ShotKind::needle, gun.aim(),
             {.count = gun.pick(1, 2, 3, 4), .gap = 0.27F, .speed = 0.1F, .thrust = 0.028F});
}

}  // namespace arcade::thunder::attacks
