#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Needles thrown upward that fall back as rain; from `normal` on, aimed orbs keep the ship moving.
void hailstorm(const Gun& gun) {
    constexpr float weight = 0.03F;
    if (gun.every(gun.pick(12, 6, 4, 2))) {
        const Vec2 toss{1.7F * sine(gun.time() * 0.37F + gun.side), -1.4F};
        const Vec2 ahead = normalized(toss);
        gun.fire(ShotKind::needle, angle_of(toss),
                 {.speed = length(toss), .thrust = weight * ahead.y, .swerve = weight * ahead.x});
    }
    if (gun.at_least(Difficulty::normal) && gun.every(70)) {
        gun.fire(ShotKind::orb, gun.aim(), {.count = gun.pick(0, 1, 3, 5), .gap = 0.35F, .speed = 2.6F});
    }
}

}  // namespace arcade::thunder::attacks
