#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Aimed fans of needles in threes; from `hard` on, slow pellets linger between them.
void broadside(const Gun& gun) {
    if (gun.every(gun.pick(80, 60, 50, 40), 3, 6)) {
        gun.fire(ShotKind::needle, gun.aim(), {.count = gun.pick(1, 3, 3, 5), .gap = 0.34F, .speed = 4});
    }
    if (gun.at_least(Difficulty::hard) && gun.every(40)) {
        gun.fire(ShotKind::pellet, gun.aim(), {.count = gun.pick(0, 0, 4, 8), .gap = 0.25F, .speed = 2});
    }
}

}  // namespace arcade::thunder::attacks
