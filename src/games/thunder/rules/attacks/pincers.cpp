#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Blades thrown wide that close on the ship; from `hard` on, with pellets down the middle.
void pincers(const Gun& gun) {
    if (gun.every(gun.pick(90, 70, 56, 44), gun.pick(3, 5, 6, 7), 5)) {
        gun.fire(ShotKind::blade, gun.aim() - gun.side * 0.6F,
                 {.count = gun.pick(1, 2, 2, 3), .gap = 0.3F, .speed = 3, .swerve = gun.side * 0.02F});
    }
    if (gun.at_least(Difficulty::hard) && gun.every(36))
        gun.fire(ShotKind::pellet, downward, {.count = gun.pick(0, 0, 5, 9), .gap = 0.2F, .speed = 1.9F});
}

}  // namespace arcade::thunder::attacks
