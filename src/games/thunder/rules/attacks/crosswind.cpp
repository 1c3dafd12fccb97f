#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Streams that sweep across each other; from `hard` on, with needles aimed through the weave.
void crosswind(const Gun& gun) {
    if (gun.every(gun.pick(18, 11, 9, 7))) {
        gun.fire(ShotKind::pellet, downward + gun.side * (0.25F + 0.6F * sine(gun.time() / 28)),
                 {.count = gun.pick(2, 3, 4, 5), .gap = 0.4F, .speed = 2.9F});
    }
    if (gun.at_least(Difficulty::hard) && gun.every(50)) {
        gun.fire(ShotKind::needle, gun.aim(), {.count = gun.pick(0, 0, 1, 3), .gap = 0.12F, .speed = 4.5F});
    }
}

}  // namespace arcade::thunder::attacks
