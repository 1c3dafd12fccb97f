#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Petals of flame that open both ways at once; from `normal` on, blades wheel between them.
void corona(const Gun& gun) {
    if (gun.every(gun.pick(84, 66, 54, 44), gun.pick(2, 3, 3, 4), 5)) {
        for (const float side : {-1.F, 1.F})
            gun.fire(ShotKind::ember, gun.twist + side * gun.time() * 0.006F,
                     Pattern::ring(gun.pick(10, 14, 17, 20), 2.4F, side * 0.007F));
    }
    if (gun.at_least(Difficulty::normal) && gun.every(gun.pick(1, 30, 22, 15)))
        gun.fire(ShotKind::blade, gun.time() * 0.05F, Pattern::ring(gun.pick(0, 6, 8, 10), 1.8F));
}

}  // namespace arcade::thunder::attacks
