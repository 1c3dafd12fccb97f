#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Orbs that fall ever faster, with a bomb among them; from `normal` on, they trail embers.
void starfall(const Gun& gun) {
    const float heading = downward + 0.6F * sine(gun.twist + gun.side + gun.time() * 0.83F);
    if (gun.every(gun.pick(30, 22, 16, 12))) {
        gun.fire(ShotKind::orb, heading, {.speed = 2, .thrust = 0.02F});
        for (int link = 1; link <= gun.pick(0, 3, 4, 5); ++link)
            gun.fire(ShotKind::ember, heading,
                     {.speed = 2 - 0.25F * static_cast<float>(link), .thrust = 0.02F});
    }
    if (gun.every(gun.pick(120, 80, 64, 48))) gun.lob(heading, 280);
}

}  // namespace arcade::thunder::attacks
