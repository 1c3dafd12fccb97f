#pragma once

#include <variant>
#include <vector>

#include "games/plane/rules/raid/pickup.hpp"
#include "games/plane/rules/raid/raider_kinds.hpp"

namespace arcade::plane::raid {

struct Fired {};
struct EnemyFired {};
struct Wounded {
    Vec2 at;
};
struct ShotDown {
    RaiderType type;
    Vec2 at;
    Score score;  ///< 0 for one that rammed.
};
struct FormationWiped {
    Vec2 at;
    Score score;
};
struct Hurt {};
struct Deflected {};
struct ShieldEnded {};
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
struct AttackAnnounced {};
struct PhaseBroken {};
struct BossDown {
    Score score;
};

using Event = std::variant<Fired, EnemyFired, Wounded, ShotDown, FormationWiped, Hurt, Deflected, ShieldEnded,
                           Collected, ShotCancelled, MultiplierRose, ChainBroken, LevelReached,
                           AttackAnnounced, PhaseBroken, BossDown>;
using Events = std::vector<Event>;

}  // namespace arcade::plane::raid
