#pragma once

#include "games/plane/rules/arcade/gun.hpp"
#include "games/shooter/rules/boss.hpp"

namespace arcade::plane::arcade_mode {

using shooter::BossState;
using Move = shooter::Move<Gun>;
using BossPhase = shooter::BossPhase<Gun>;
using BossKind = shooter::BossKind<Gun>;
using Boss = shooter::Boss<Gun>;

inline constexpr int boss_patience = 60 * ticks_per_second;

/// In the order met.
[[nodiscard]] std::span<const BossKind> boss_kinds();

/// The boss of a level that has one. Each time that it comes back, it has its hit points once more.
[[nodiscard]] Boss boss_of(int level);

}  // namespace arcade::plane::arcade_mode
