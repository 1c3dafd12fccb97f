#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Needles thrown upward that fall back as rain; from `normal` on, aimed orbs keep the ship moving.
void hailstorm(const Gun& gun) {
    constexpr float weight = 0.03F;
    if (gun.every(gun.pick(12, 6, 4, 2))) {
        const Vec2 toss{2.1F * sine(gun.time() * 0.37F + gun.side), -1.4F};
        gun.battle.shots.add(
            {.kind = ShotKind::needle, .at = gun.at, .velocity = toss, .pull = {-toss.x / 500, weight}});
    }
    if (gun.at_least(Difficulty::normal) && gun.every(70)) {
        gun.fire(ShotKind::orb, gun.aim(), {.count = gun.pick(0, 1, 3, 5), .gap = 0.35F, .speed = 2.6F});
    }
}

}  // namespace arcade::thunder::attacks
