#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// From `hard` on, a wreck fires back: needles that bend across the ship's way out.
void parting_shot(const Gun& gun) {
    if (!gun.at_least(Difficulty::hard)) return;
    for (const float side : {-1.F, 1.F}) {
        gun.fire(ShotKind::needle, gun.aim() - side * 0.4F,
                 {.count = gun.pick(0, 0, 1, 3), .gap = 0.16F, .speed = 2.6F, .swerve = side * 0.012F});
    }
}

}  // namespace arcade::thunder::attacks
