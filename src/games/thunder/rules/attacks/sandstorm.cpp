#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Gusts that bend left and then right; from `normal` on, with rocks aimed through them.
void sandstorm(const Gun& gun) {
    if (gun.every(gun.pick(24, 14, 11, 8))) {
        const float wind = gun.by_turns(110);
        gun.fire(ShotKind::ember, downward - wind * 0.45F + 0.2F * sine(gun.twist + gun.time()),
                 {.count = gun.pick(3, 4, 5, 6), .gap = 0.36F, .speed = 2.5F, .swerve = wind * 0.011F});
    }
    if (gun.at_least(Difficulty::normal) && gun.every(80))
        gun.fire(ShotKind::orb, gun.aim(), {.count = gun.pick(0, 1, 2, 3), .gap = 0.3F, .speed = 2.8F});
}

}  // namespace arcade::thunder::attacks
