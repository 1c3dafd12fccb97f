#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Missiles that start slowly and gather speed; from `normal` on, they also hook inward.
void missile_salvo(const Gun& gun) {
    if (!gun.every(gun.pick(60, 42, 32, 22))) return;
    const float hook = gun.at_least(Difficulty::normal) ? gun.side : 0;
    gun.fire(
        ShotKind::missile, gun.aim() - hook * 0.35F,
        {.count = gun.pick(1, 3, 4, 6), .gap = 0.3F, .speed = 1, .thrust = 0.035F, .swerve = hook * 0.016F});
}

}  // namespace arcade::thunder::attacks
