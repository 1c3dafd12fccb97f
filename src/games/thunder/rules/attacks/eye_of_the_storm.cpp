#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// A flower of rings that curl left and right by turns; from `normal` on, with a spiral of orbs.
void eye_of_the_storm(const Gun& gun) {
    const int period = gun.pick(34, 22, 18, 13);
    if (gun.every(period)) {
        const float curl = 0.009F * gun.by_turns(period);
        gun.fire(ShotKind::needle, gun.twist + gun.time() * 0.01F,
                 Pattern::ring(gun.pick(14, 22, 28, 38), 2.5F, curl));
    }
    if (gun.at_least(Difficulty::normal) && gun.every(gun.pick(1, 26, 20, 14))) {
        gun.fire(ShotKind::orb, gun.time() * -0.017F, Pattern::ring(gun.pick(0, 5, 6, 8), 1.9F));
    }
}

}  // namespace arcade::thunder::attacks
