#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// A whip of needles that stretches as it flies; from `normal` on, there are several abreast.
void sting(const Gun& gun) {
    if (!gun.every(gun.pick(70, 52, 42, 32))) return;
    for (int link = 0; link < gun.pick(5, 6, 7, 8); ++link) {
        const auto along = static_cast<float>(link);
        gun.fire(ShotKind::needle, gun.aim() + gun.by_turns(100) * 0.02F * along,
                 {.count = gun.pick(1, 3, 5, 7), .gap = 0.3F, .speed = 2.4F + 0.4F * along});
    }
}

}  // namespace arcade::thunder::attacks
