#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Streaks that fall straight from the wings; from `normal` on, others slant between them.
void neon_rain(const Gun& gun) {
    const Gun drip = gun.moved({46 * sine(gun.twist + gun.time() * 0.9F), 0});
    if (gun.every(gun.pick(16, 11, 8, 6))) drip.fire(ShotKind::needle, downward, {.speed = 3.6F});
    if (gun.at_least(Difficulty::normal) && gun.every(gun.pick(1, 22, 15, 10)))
        drip.fire(ShotKind::pellet, downward, {.count = gun.pick(0, 2, 4, 6), .gap = 0.4F, .speed = 2.3F});
}

}  // namespace arcade::thunder::attacks
