#pragma once

#include "arcade/core/angle.hpp"
#include "games/plane/rules/arcade/pace.hpp"
#include "games/plane/rules/arcade/weapons.hpp"
#include "games/shooter/rules/steering.hpp"

namespace arcade::plane::arcade_mode {

/// The player's plane.
struct Player {
    static constexpr shooter::Steering steering{
        .key_speed = 5.5F, .pointer_speed = pointer_speed, .bounds = {20, 60, 440, 710}};
    static constexpr float core_radius = 6;  ///< All of it that can be hurt.
    static constexpr float reach = 42;       ///< For pickups.
    static constexpr int safety_ticks = 120;

    Vec2 at{field_size.x / 2, 690};
    int hearts = most_hearts;
    Weapon weapon = Weapon::normal;
    int grade = 1;
    int safety_left = 0;  ///< After a hit.
    int shield_left = 0;

    [[nodiscard]] Circle core() const { return {at, core_radius}; }
    [[nodiscard]] Vec2 nose() const { return at - Vec2{0, 26}; }
    [[nodiscard]] const Battery& battery() const {
        return row_of(row_of(weapon_kinds, weapon).grades, grade - 1);
    }

    /// What leaves a barrel, counted from the left.
    [[nodiscard]] Shot shot_from(int barrel) const {
        const WeaponKind& kind = row_of(weapon_kinds, weapon);
        const float offset = static_cast<float>(barrel) - static_cast<float>(battery().barrels - 1) / 2;
        return {.kind = kind.shot,
                .at = nose() + Vec2{offset, std::abs(offset) / 2} * kind.spacing,
                .velocity = direction(offset * kind.fan - quarter_turn) * kind.speed};
    }

    void serialize(auto& archive) { archive(at, hearts, weapon, grade, safety_left, shield_left); }
};

}  // namespace arcade::plane::arcade_mode
