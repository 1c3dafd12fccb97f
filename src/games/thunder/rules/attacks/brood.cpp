#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Rings of missiles that hatch slowly; from `normal` on, they wheel as they speed up.
void brood(const Gun& gun) {
    if (!gun.every(gun.pick(70, 50, 40, 30))) return;
    Pattern ring = Pattern::ring(gun.pick(7, 10, 13, 17), 0.8F,
                                 gun.at_least(Difficulty::normal) ? 0.009F * gun.side : 0);
    ring.thrust = 0.016F;
    gun.fire(ShotKind::missile, gun.twist + gun.time() * 0.07F, ring);
}

}  // namespace arcade::thunder::attacks
