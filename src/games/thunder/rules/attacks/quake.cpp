#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Walls with one gap, which wanders; from `hard` on, needles are aimed at the ship that lines up with it.
void quake(const Gun& gun) {
    constexpr float spacing = 0.045F;
    constexpr int half = 30;
    if (gun.every(gun.pick(95, 75, 58, 46))) {
        const float gap = downward + 0.2F * sine(gun.twist + gun.time() / 31);
        const float reach = gun.pick(0.13F, 0.1F, 0.085F, 0.07F) + spacing * (half - 1) / 2;
        for (const float side : {-1.F, 1.F})
            gun.fire(ShotKind::ember, gap + side * reach, {.count = half, .gap = spacing, .speed = 2.3F});
    }
    if (gun.at_least(Difficulty::hard) && gun.every(40))
        gun.fire(ShotKind::needle, gun.aim(), {.count = gun.pick(0, 0, 1, 3), .gap = 0.1F, .speed = 3.6F});
}

}  // namespace arcade::thunder::attacks
