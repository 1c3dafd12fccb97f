#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// A spiral from each fan; from `hard` on, its arms curl back on themselves.
void cyclone(const Gun& gun) {
    if (!gun.every(gun.pick(16, 10, 8, 6))) return;
    const float curl = gun.at_least(Difficulty::hard) ? -0.008F * gun.side : 0;
    gun.fire(ShotKind::pellet, downward + gun.side * (gun.twist + gun.time() * 0.023F),
             Pattern::ring(gun.pick(4, 6, 7, 9), 2.5F, curl));
}

}  // namespace arcade::thunder::attacks
