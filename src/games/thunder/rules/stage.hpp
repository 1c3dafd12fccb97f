#pragma once

#include <optional>
#include <span>

#include "arcade/core/run.hpp"
#include "games/shooter/rules/path.hpp"
#include "games/thunder/rules/enemy_kinds.hpp"
#include "games/thunder/rules/items.hpp"

// A stage as plain data. Ticks count from its start, and the map scrolls with them.
namespace arcade::thunder {

/// Enemies of one kind that fly one path.
struct Wave {
    int tick = 0;
    EnemyType type = EnemyType::dart;
    shooter::Path path;  ///< From the point of entry; mirrored for waves that enter in the right half.
    float x = 0;         ///< Where the first enters, above the field.
    int count = 1;
    int gap = 0;       ///< Ticks from each to the next.
    float step_x = 0;  ///< How far to the right of the last each one enters.
    std::optional<Item> cargo;
};

/// One attack in a boss's round. Its name and its muzzles are shown before it fires.
struct Move {
    std::string_view name;  ///< A phrase.
    Attack attack = nullptr;
    std::span<const Vec2> muzzles;
    int duration = 0;
    bool has_beams = false;  ///< One from each muzzle, straight down. The boss holds still for it.
};

struct BossPhase {
    int hit_points = 0;
    Vec2 sway;                    ///< How far it roams from its station.
    std::span<const Move> moves;  ///< Repeated in order.
};

struct BossKind {
    std::string_view id;
    shooter::HitShape shape;
    bool flies = true;
    Score score = 0;
    std::span<const BossPhase> phases;
    std::optional<int> patience;  ///< Ticks after which it withdraws.
    std::optional<Item> cargo;
};

struct Encounter {
    int tick = 0;
    const BossKind* boss = nullptr;
};

struct Stage {
    std::string_view id;
    std::span<const Wave> waves;            ///< Those due while a boss is about stay away.
    std::span<const Encounter> encounters;  ///< In order. Beating the last clears the stage.
};

[[nodiscard]] std::span<const Stage> campaign_stages();

}  // namespace arcade::thunder
