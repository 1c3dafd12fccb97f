#pragma once

#include <array>
#include <cstdint>

#include "games/shooter/rules/beam.hpp"
#include "games/shooter/rules/shot_pool.hpp"
#include "games/shooter/rules/table.hpp"

namespace arcade::thunder {

enum class ShotKind : std::uint8_t {
    // The enemy's.
    pellet,
    ember,
    needle,
    blade,
    orb,
    bomb,  ///< Is fired against a pull, and bursts where that stops it.
    missile,
    // The ship's.
    bolt,
    spark,
    rail,
    sliver,
    seeker,
    lance,
};

struct ShotSpec {
    float radius;
    int damage;
    bool pierces = false;  ///< Flies on through whatever it destroys.
};

inline constexpr auto shot_specs = std::to_array<ShotSpec>({
    {4.5F, 10},    // pellet
    {4.5F, 12},    // ember
    {3.5F, 14},    // needle
    {5.5F, 16},    // blade
    {9, 20},       // orb
    {9, 25},       // bomb
    {5, 25},       // missile
    {5, 2},        // bolt
    {4, 1},        // spark
    {5, 4, true},  // rail
    {3, 1, true},  // sliver
    {4, 1},        // seeker
    {8, 3},        // lance
});

/// Bosses are armoured against powered shots, so that a phase outlasts its attacks.
inline constexpr int lance_damage_to_boss = 2;
inline constexpr int beam_damage = 30;
inline constexpr int ramming_damage = 20;

using shooter::Beam;
using Shot = shooter::Shot<ShotKind>;
using Shots = shooter::ShotPool<ShotKind>;

[[nodiscard]] constexpr float radius_of(const Shot& shot) {
    return shooter::row_of(shot_specs, shot.kind).radius;
}

[[nodiscard]] constexpr Circle shape_of(const Shot& shot) {
    return {shot.at, radius_of(shot)};
}

[[nodiscard]] constexpr int damage_of(const Shot& shot) {
    return shooter::row_of(shot_specs, shot.kind).damage;
}

}  // namespace arcade::thunder
