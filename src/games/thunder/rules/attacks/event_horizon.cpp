#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Rings that stop, fall back and come out on the far side, behind aimed blades; from `normal` on, they
/// twist as they fall.
void event_horizon(const Gun& gun) {
    if (gun.every(60))
        gun.fire(ShotKind::blade, gun.aim(), {.count = gun.pick(3, 5, 7, 9), .gap = 0.2F, .speed = 3});
    const int period = gun.pick(40, 26, 20, 14);
    if (!gun.every(period)) return;
    Pattern ring = Pattern::ring(gun.pick(14, 22, 28, 36), 2.4F,
                                 gun.at_least(Difficulty::normal) ? 0.005F * gun.by_turns(period) : 0);
    ring.thrust = -0.028F;
    gun.fire(ShotKind::pellet, gun.twist + gun.time() * 0.013F, ring);
}

}  // namespace arcade::thunder::attacks
