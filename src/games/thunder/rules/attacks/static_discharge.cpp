#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Sparks shed by a beam's muzzle; from `hard` on, aimed at the ship that shelters from it.
void static_discharge(const Gun& gun) {
    if (!gun.every(gun.pick(60, 30, 26, 18))) return;
    const float heading =
        gun.at_least(Difficulty::hard) ? gun.aim() : gun.side * gun.time() * 0.02F + downward;
    gun.fire(ShotKind::pellet, heading, Pattern::ring(gun.pick(8, 14, 20, 28), 2.6F));
}

}  // namespace arcade::thunder::attacks
