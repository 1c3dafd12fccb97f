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

/// How far a boss's beam is turned from straight down at a tick of its attack. `side` is as in `Gun`.
using BeamSweep = float (*)(float time, float side);

/// One attack in a boss's round. Its name and its muzzles are shown before it fires.
struct Move {
    std::string_view name;  ///< A phrase.
    Attack attack = nullptr;
    std::span<const Vec2> muzzles;
    int duration = 0;
    BeamSweep beams = nullptr;  ///< Lights one from each muzzle. The boss holds still for it.
};

/// What is left of a boss that has shed its outer hull.
struct BossForm {
    std::string_view id;
    shooter::HitShape shape;
};

struct BossPhase {
    int hit_points = 0;
    Vec2 sway;                       ///< How far it roams from its station.
    std::span<const Move> moves;     ///< Repeated in order.
    float pace = 0.012F;             ///< Of its roaming, in radians a tick.
    const BossForm* form = nullptr;  ///< Taken on as the phase begins.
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
    int armour = 100;                       ///< The waves' hit points, as a percentage of their kinds'.
};

/// The start of a stage, or one of its bosses.
struct Place {
    std::size_t stage = 0;
    std::size_t encounter = 0;  ///< Counted from 1; 0 is the start.

    friend bool operator==(Place, Place) = default;
};

[[nodiscard]] std::span<const Stage> campaign_stages();

/// The campaign's places in order, their ids (those of the stages and bosses), and their numbers from 1.
[[nodiscard]] std::span<const Place> campaign_places();
[[nodiscard]] std::string_view id_of(Place place);
[[nodiscard]] std::optional<Place> place_named(std::string_view id);
[[nodiscard]] int number_of(Place place);

}  // namespace arcade::thunder
