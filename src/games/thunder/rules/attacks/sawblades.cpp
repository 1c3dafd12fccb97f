#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Spirals of blades off each wheel; from `hard` on, they curl against the turn.
void sawblades(const Gun& gun) {
    if (!gun.every(gun.pick(20, 12, 10, 7))) return;
    gun.fire(
        ShotKind::blade, gun.twist + gun.side * gun.time() * 0.041F,
        Pattern::ring(gun.pick(4, 5, 6, 8), 2.6F, gun.at_least(Difficulty::hard) ? -0.009F * gun.side : 0));
}

}  // namespace arcade::thunder::attacks
