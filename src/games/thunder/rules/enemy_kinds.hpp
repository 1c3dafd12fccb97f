#pragma once

#include <cstdint>
#include <string_view>

#include "games/shooter/rules/hit_shape.hpp"
#include "games/thunder/rules/attacks/attacks.hpp"

namespace arcade::thunder {

enum class EnemyType : std::uint8_t {
    dart,
    lancer,
    hornet,
    bomber,
    courier,
    gunboat,
    tank,
    bunker,
    boulder,
    mine,
    sentry,
    meteor
};

enum class Movement : std::uint8_t {
    jet,      ///< Points along its path.
    hover,    ///< Always faces down the field.
    tumble,   ///< Rolls as it goes.
    surface,  ///< Moves with the ground, cannot be rammed, and leaves a medal.
};

struct EnemyKind {
    std::string_view id;
    Movement movement;
    int hit_points;
    int score;
    shooter::HitShape shape;
    Attack attack = nullptr;                      ///< None for the unarmed.
    Attack parting_shot = attacks::parting_shot;  ///< Made once, as it is destroyed.
};

[[nodiscard]] const EnemyKind& kind_of(EnemyType type);

}  // namespace arcade::thunder
