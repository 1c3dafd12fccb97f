#pragma once

#include <variant>
#include <vector>

#include "arcade/core/run.hpp"
#include "games/shooter/rules/events.hpp"
#include "games/thunder/rules/enemy_kinds.hpp"
#include "games/thunder/rules/items.hpp"
#include "games/thunder/rules/shots.hpp"

namespace arcade::thunder {

/// What hits the ship, and how hard.
struct Blow {
    int damage = 0;
    Circle by;
    bool is_beam = false;
};

struct ShipFired {};
struct ShipHurt {};
struct ShipUpgraded {};
struct ShipLost {
    Blow blow;
};
struct Grazed {
    Vec2 at;
};
struct ItemChosen {};
struct ItemUsed {
    Item item;
};
struct ItemRefused {};
struct ItemRanOut {
    Item item;
};
struct Collected {
    Vec2 at;
    std::optional<Item> item;  ///< None for a medal.
};
using EnemyFired = shooter::EnemyFired<ShotKind>;
struct EnemyHit {
    Vec2 at;
};
struct EnemyDown {
    Vec2 at;
    EnemyType type;
};
struct ShotBlocked {
    Vec2 at;
};
struct ShotCleared {
    Vec2 at;
};
struct BossSighted {};
using shooter::AttackAnnounced;
struct BeamLit {};
struct PhaseBroken {};
struct HullShed {};
struct BossDown {};
struct StageCleared {};

using Event =
    std::variant<ShipFired, ShipHurt, ShipUpgraded, ShipLost, Grazed, ItemChosen, ItemUsed, ItemRefused,
                 ItemRanOut, Collected, EnemyFired, EnemyHit, EnemyDown, ShotBlocked, ShotCleared,
                 BossSighted, AttackAnnounced, BeamLit, PhaseBroken, HullShed, BossDown, StageCleared>;
using Events = std::vector<Event>;

}  // namespace arcade::thunder
