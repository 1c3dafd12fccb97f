#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Rings from two points that circle the hull; from `hard` on, they curl.
void orbitals(const Gun& gun) {
    if (!gun.every(gun.pick(44, 28, 22, 16))) return;
    for (const float side : {-1.F, 1.F}) {
        const float angle = gun.twist + gun.time() * 0.035F;
        gun.moved(direction(angle) * (70 * side))
            .fire(side < 0 ? ShotKind::pellet : ShotKind::ember, angle,
                  Pattern::ring(gun.pick(9, 13, 16, 20), 2.3F,
                                gun.at_least(Difficulty::hard) ? 0.007F * side : 0));
    }
}

}  // namespace arcade::thunder::attacks
