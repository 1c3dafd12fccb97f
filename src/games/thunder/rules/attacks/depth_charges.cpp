#include "games/thunder/rules/attacks/attacks.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder::attacks {

/// Slow rings of orbs; from `normal` on, a quicker ring of pellets passes through each.
void depth_charges(const Gun& gun) {
    if (!gun.every(gun.pick(60, 48, 38, 28))) return;
    const float turn = gun.twist + gun.time() * 0.031F;
    gun.fire(ShotKind::orb, turn, Pattern::ring(gun.pick(10, 14, 18, 24), 1.9F));
    if (!gun.at_least(Difficulty::normal)) return;
    gun.fire(ShotKind::pellet, -turn, Pattern::ring(gun.pick(0, 18, 28, 40), 2.7F));
}

}  // namespace arcade::thunder::attacks
