#pragma once

#include <array>
#include <cstdint>

#include "games/shooter/rules/shot_pool.hpp"
#include "games/shooter/rules/table.hpp"

namespace arcade::plane::arcade_mode {

/// The enemies' three, each of which costs a heart, then the player's three.
enum class ShotKind : std::uint8_t { flak, tracer, shell, bullet, pellet, missile };

struct ShotSpec {
    float radius;
    int damage = 1;
};

inline constexpr auto shot_specs = std::to_array<ShotSpec>({
    {5},     // flak
    {4},     // tracer
    {10},    // shell
    {5},     // bullet
    {6},     // pellet
    {5, 2},  // missile
});

using Shot = shooter::Shot<ShotKind>;
using Shots = shooter::ShotPool<ShotKind>;

[[nodiscard]] constexpr Circle shape_of(const Shot& shot) {
    return {shot.at, shooter::row_of(shot_specs, shot.kind).radius};
}

}  // namespace arcade::plane::arcade_mode
