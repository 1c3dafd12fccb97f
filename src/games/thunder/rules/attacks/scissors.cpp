#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Two fans of blades that cross; from `hard` on, pellets snap shut behind them.
void scissors(const Gun& gun) {
    if (!gun.every(gun.pick(56, 38, 32, 24))) return;
    gun.fire(ShotKind::blade, downward + gun.side * 0.3F,
             {.count = gun.pick(4, 7, 8, 11), .gap = 0.2F, .speed = 2.8F});
    if (!gun.at_least(Difficulty::hard)) return;
    gun.fire(ShotKind::pellet, downward - gun.side * 0.5F,
             {.count = gun.pick(0, 0, 4, 7), .gap = 0.2F, .speed = 2.2F, .swerve = gun.side * 0.014F});
}

}  // namespace arcade::thunder::attacks
