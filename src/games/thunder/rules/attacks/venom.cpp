#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// A spray that whips from side to side; from `normal` on, heavy drops fall through it.
void venom(const Gun& gun) {
    if (gun.every(gun.pick(9, 6, 5, 4)))
        gun.fire(ShotKind::pellet, downward + 0.9F * sine(gun.twist + gun.time() / 13),
                 {.count = gun.pick(1, 2, 3, 4), .gap = 0.5F, .speed = 2.7F});
    if (gun.at_least(Difficulty::normal) && gun.every(55))
        gun.fire(ShotKind::orb, gun.aim(),
                 {.count = gun.pick(0, 2, 3, 5), .gap = 0.4F, .speed = 1, .thrust = 0.02F});
}

}  // namespace arcade::thunder::attacks
