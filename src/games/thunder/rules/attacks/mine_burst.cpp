#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// A ring that leaves the line to the ship free; from `hard` on, it curls across that line.
void mine_burst(const Gun& gun) {
    gun.fire(ShotKind::ember, gun.aim(),
             Pattern::ring(gun.pick(4, 6, 8, 12), 1.9F, gun.at_least(Difficulty::hard) ? 0.005F : 0));
}

}  // namespace arcade::thunder::attacks
