#pragma once

#include <array>
#include <cstdint>

#include "games/shooter/rules/shot_pool.hpp"

namespace arcade::thunder {

/// The enemy's four, then the ship's three.
enum class ShotKind : std::uint8_t { pellet, needle, orb, missile, bolt, spark, lance };

struct ShotSpec {
    float radius;
    int damage;
};

inline constexpr auto shot_specs = std::to_array<ShotSpec>({
    {4.5F, 10},  // pellet
    {3.5F, 14},  // needle
    {9, 20},     // orb
    {5, 25},     // missile
    {5, 2},      // bolt
    {4, 1},      // spark
    {8, 3},      // lance
});

inline constexpr int beam_damage = 30;
inline constexpr float beam_width = 26;
inline constexpr int ramming_damage = 20;

using Shot = shooter::Shot<ShotKind>;
using Shots = shooter::ShotPool<ShotKind>;

}  // namespace arcade::thunder
