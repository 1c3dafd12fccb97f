#pragma once

#include <variant>
#include <vector>

#include "games/plane/rules/arcade/enemy_kinds.hpp"
#include "games/plane/rules/arcade/pickup.hpp"
#include "games/plane/rules/events.hpp"
#include "games/shooter/rules/events.hpp"

namespace arcade::plane::arcade_mode {

struct Fired {};
using EnemyFired = shooter::EnemyFired<ShotKind>;
using plane::Wounded;
struct ShotDown {
    EnemyType type;
    Vec2 at;
    Score score;  ///< 0 for one that rammed.
};
struct FormationWiped {
    Vec2 at;
    Score score;
};
struct Hurt {
    Circle by;
};
struct Deflected {};
using plane::ShieldEnded;
struct Collected {
    Pickup pickup;
    Score score;
};
struct ShotCancelled {
    Vec2 at;
};
struct MultiplierRose {};
struct ChainBroken {};
struct LevelReached {
    Score flawless_bonus;  ///< 0 if the player was hurt in the level before.
};
using shooter::AttackAnnounced;
struct PhaseBroken {};
struct BossDown {
    Score score;
};

using Event = std::variant<Fired, EnemyFired, Wounded, ShotDown, FormationWiped, Hurt, Deflected, ShieldEnded,
                           Collected, ShotCancelled, MultiplierRose, ChainBroken, LevelReached,
                           AttackAnnounced, PhaseBroken, BossDown>;
using Events = std::vector<Event>;

}  // namespace arcade::plane::arcade_mode
