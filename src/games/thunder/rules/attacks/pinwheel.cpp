#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// A turning cross of needles; from `hard` on, its arms bend.
void pinwheel(const Gun& gun) {
    if (!gun.every(gun.pick(44, 24, 18, 13))) return;
    gun.fire(ShotKind::needle, gun.time() * 0.019F,
             Pattern::ring(gun.pick(4, 4, 5, 6), 2.6F, gun.at_least(Difficulty::hard) ? 0.008F : 0));
}

}  // namespace arcade::thunder::attacks
