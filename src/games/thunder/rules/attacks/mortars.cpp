#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Bombs from each barrel by turns, which burst in mid-field; on `insane`, two at once.
void mortars(const Gun& gun) {
    const int period = gun.pick(46, 36, 30, 28);
    if (!gun.every(period) || gun.by_turns(period) != gun.side) return;
    gun.lob(downward + 0.55F * sine(gun.twist + gun.time() * 0.11F), 250, gun.pick(1, 1, 1, 2), 0.6F);
}

}  // namespace arcade::thunder::attacks
