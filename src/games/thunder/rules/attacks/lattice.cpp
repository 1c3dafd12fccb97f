#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Lines that cross to make a moving grid; from `normal` on, orbs are aimed into its cells.
void lattice(const Gun& gun) {
    if (gun.every(gun.pick(22, 13, 10, 7)))
        gun.fire(ShotKind::needle, downward + gun.side * 0.2F + 0.1F * sine(gun.twist + gun.time() / 40),
                 {.count = gun.pick(4, 6, 7, 9), .gap = 0.3F, .speed = 2.7F});
    if (gun.at_least(Difficulty::normal) && gun.every(gun.pick(1, 90, 60, 44)))
        gun.fire(ShotKind::orb, gun.aim(), {.speed = 2.4F});
}

}  // namespace arcade::thunder::attacks
