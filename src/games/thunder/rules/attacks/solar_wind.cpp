#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Curtains that ripple as they fall; from `hard` on, needles ride through them.
void solar_wind(const Gun& gun) {
    if (gun.every(gun.pick(24, 14, 11, 8))) {
        const float ripple = sine(gun.twist + gun.time() / 22) * gun.side;
        gun.fire(ShotKind::ember, downward + gun.side * 0.2F + 0.3F * ripple,
                 {.count = gun.pick(3, 5, 6, 7), .gap = 0.33F, .speed = 2.5F, .swerve = -0.008F * ripple});
    }
    if (gun.at_least(Difficulty::hard) && gun.every(48))
        gun.fire(ShotKind::needle, gun.aim(), {.count = gun.pick(0, 0, 2, 3), .gap = 0.14F, .speed = 4.2F});
}

}  // namespace arcade::thunder::attacks
