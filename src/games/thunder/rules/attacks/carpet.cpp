#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// A swaying curtain, with aimed missiles from `normal` on.
void carpet(const Gun& gun) {
    if (gun.every(gun.pick(40, 24, 18, 12))) {
        gun.fire(ShotKind::pellet, downward + 0.5F * sine(gun.time() / 36),
                 {.count = gun.pick(3, 4, 6, 8), .gap = 0.42F, .speed = 2.3F});
    }
    if (gun.at_least(Difficulty::normal) && gun.every(120)) {
        gun.fire(ShotKind::missile, gun.aim(),
                 {.count = gun.pick(0, 1, 3, 5), .gap = 0.3F, .speed = 1, .thrust = 0.04F});
    }
}

}  // namespace arcade::thunder::attacks
