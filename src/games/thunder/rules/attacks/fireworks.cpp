#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Bombs all across the sky; from `hard` on, a missile follows each volley.
void fireworks(const Gun& gun) {
    const int period = gun.pick(100, 84, 70, 60);
    if (!gun.every(period)) return;
    gun.lob(downward + 0.3F * sine(gun.twist + gun.time()), 220 + 60 * gun.by_turns(period),
            gun.pick(3, 4, 4, 5), 0.55F);
    if (gun.at_least(Difficulty::hard)) gun.fire(ShotKind::missile, gun.aim(), {.speed = 1, .thrust = 0.04F});
}

}  // namespace arcade::thunder::attacks
