#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Threads that twist about the line to the ship; from `normal` on, more of them fan out.
void silk(const Gun& gun) {
    if (!gun.every(gun.pick(80, 70, 60, 54), gun.pick(6, 8, 9, 11), 4)) return;
    const float twine = sine(gun.time() / 7) * gun.side;
    gun.fire(ShotKind::pellet, gun.aim() + 0.25F * twine,
             {.count = gun.pick(1, 3, 3, 5), .gap = 0.5F, .speed = 3, .swerve = -0.008F * twine});
}

}  // namespace arcade::thunder::attacks
