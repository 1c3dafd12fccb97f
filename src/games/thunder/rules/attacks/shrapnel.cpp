#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// What a bomb bursts into; from `hard` on, with a slower ring inside it.
void shrapnel(const Gun& gun) {
    const int count = gun.pick(7, 11, 14, 18);
    gun.fire(ShotKind::ember, gun.twist, Pattern::ring(count, 2.1F));
    if (gun.at_least(Difficulty::hard))
        gun.fire(ShotKind::pellet, -gun.twist, Pattern::ring(count / 2, 1.5F, 0.006F));
}

}  // namespace arcade::thunder::attacks
