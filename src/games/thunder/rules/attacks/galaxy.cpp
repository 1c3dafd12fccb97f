#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Spiral arms of stars; from `normal` on, a second galaxy turns the other way through the first.
void galaxy(const Gun& gun) {
    if (gun.every(gun.pick(9, 6, 5, 4)))
        gun.fire(ShotKind::ember, gun.twist + gun.time() * 0.024F,
                 Pattern::ring(gun.pick(5, 6, 7, 9), 2.3F, -0.005F));
    if (gun.at_least(Difficulty::normal) && gun.every(gun.pick(1, 11, 8, 6)))
        gun.fire(ShotKind::pellet, gun.twist - gun.time() * 0.019F,
                 Pattern::ring(gun.pick(0, 5, 7, 9), 1.8F, 0.004F));
}

}  // namespace arcade::thunder::attacks
