#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Spokes that pen the ship in, and rings that cross them; from `hard` on, the spokes turn.
void web(const Gun& gun) {
    const float turn = gun.twist + (gun.at_least(Difficulty::hard) ? gun.time() * 0.003F : 0);
    if (gun.every(gun.pick(12, 8, 6, 5)))
        gun.fire(ShotKind::needle, turn, Pattern::ring(gun.pick(10, 14, 16, 20), 3.2F));
    if (gun.every(gun.pick(80, 54, 42, 30)))
        gun.fire(ShotKind::pellet, gun.time(), Pattern::ring(gun.pick(20, 34, 44, 56), 1.9F));
}

}  // namespace arcade::thunder::attacks
