#pragma once

#include <optional>
#include <span>

#include "games/shooter/rules/boss_kind.hpp"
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

using shooter::BeamSweep;
using shooter::BossForm;
using Move = shooter::Move<Gun>;
using BossPhase = shooter::BossPhase<Gun>;
using BossKind = shooter::BossKind<Gun>;

struct Encounter {
    int tick = 0;
    const BossKind* boss = nullptr;
    std::optional<Item> cargo;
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
    void serialize(auto& archive) { archive(stage, encounter); }
};

[[nodiscard]] std::span<const Stage> campaign_stages();

/// The campaign's places in order, their ids (those of the stages and bosses), and their numbers from 1.
[[nodiscard]] std::span<const Place> campaign_places();
[[nodiscard]] std::string_view id_of(Place place);
[[nodiscard]] std::optional<Place> place_named(std::string_view id);
[[nodiscard]] int number_of(Place place);

}  // namespace arcade::thunder
