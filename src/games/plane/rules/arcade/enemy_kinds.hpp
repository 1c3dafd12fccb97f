#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "arcade/core/run.hpp"
#include "games/shooter/rules/hit_shape.hpp"

namespace arcade::plane::arcade_mode {

struct Gun;

/// Called every tick for each muzzle.
using Attack = void (*)(const Gun&);

enum class EnemyType : std::uint8_t { scout, biplane, fighter, diver, gyro, bomber, blimp, courier };

enum class Flight : std::uint8_t {
    turns,   ///< Its nose follows its path.
    steady,  ///< It always faces down the field.
    dives,   ///< It faces the player, and dives that way when its path ends.
};

struct EnemyKind {
    std::string_view name;
    float size;  ///< The side of its square picture.
    shooter::HitShape shape;
    Flight flight;
    int hit_points;
    Score score;
    Attack attack = nullptr;
    int armed_from = 1;  ///< A level.
};

/// In the order of `EnemyType`.
[[nodiscard]] std::span<const EnemyKind> enemy_kinds();
[[nodiscard]] const EnemyKind& kind_of(EnemyType type);

}  // namespace arcade::plane::arcade_mode
