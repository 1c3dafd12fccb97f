#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Rings all round; from `hard` on, two that curl through each other.
void flak_ring(const Gun& gun) {
    if (!gun.every(gun.pick(130, 90, 90, 60))) return;
    const int count = gun.pick(10, 16, 16, 24);
    const float curl = gun.at_least(Difficulty::hard) ? 0.007F : 0;
    gun.fire(ShotKind::pellet, gun.aim(), Pattern::ring(count, 2.1F, curl));
    if (curl > 0) gun.fire(ShotKind::pellet, gun.aim(), Pattern::ring(count, 2.1F, -curl));
}

}  // namespace arcade::thunder::attacks
