#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Shells of needles, embers and orbs, one inside another; from `normal` on, bombs go ahead of them.
void supernova(const Gun& gun) {
    const int period = gun.pick(76, 60, 48, 38);
    if (!gun.every(period)) return;
    const int count = gun.pick(18, 28, 36, 46);
    const float turn = gun.twist + gun.time();
    const float curl = 0.005F * gun.by_turns(period);
    gun.fire(ShotKind::needle, turn, Pattern::ring(count, 3.1F, curl));
    gun.fire(ShotKind::ember, turn, Pattern::ring(count, 2.3F, -curl));
    gun.fire(ShotKind::orb, turn, Pattern::ring(count / 2, 1.6F));
    if (gun.at_least(Difficulty::normal)) gun.lob(downward, 230, 2, 1.5F);
}

}  // namespace arcade::thunder::attacks
