#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Rings that stop, fall back and come out on the far side; from `normal` on, they twist as they fall.
void event_horizon(const Gun& gun) {
    const int period = gun.pick(40, 26, 20, 14);
    if (!gun.every(period)) return;
    Pattern ring = Pattern::ring(gun.pick(14, 22, 28, 36), 2.6F,
                                 gun.at_least(Difficulty::normal) ? 0.005F * gun.by_turns(period) : 0);
    ring.thrust = -0.024F;
    gun.fire(ShotKind::pellet, gun.twist + gun.time() * 0.013F, ring);
}

}  // namespace arcade::thunder::attacks
