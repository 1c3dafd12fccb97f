#pragma once

#include <string_view>

#include "games/plane/rules/arcade/shots.hpp"

namespace arcade::plane::arcade_mode {

enum class Weapon : std::uint8_t { normal, laser, homing, spread };

inline constexpr int top_grade = 3;

/// One grade of one weapon.
struct Battery {
    int reload = 0;
    int barrels = 0;
    float beam_width = 0;  ///< A beam does 1 damage each reload to all that it crosses.
};

struct WeaponKind {
    std::string_view name;
    std::array<Battery, top_grade> grades;
    ShotKind shot = ShotKind::bullet;
    float speed = 0;
    float spacing = 0;  ///< Between barrels.
    float fan = 0;      ///< The angle between them.
};

inline constexpr auto weapon_kinds = std::to_array<WeaponKind>({
    {"normal", {{{9, 2}, {8, 3}, {7, 4}}}, ShotKind::bullet, 17, 15},
    {"laser", {{{4, 0, 10}, {3, 0, 18}, {2, 0, 30}}}},
    {"homing", {{{22, 2}, {22, 3}, {21, 4}}}, ShotKind::missile, 9, 16, 0.45F},
    {"spread", {{{13, 3}, {13, 5}, {13, 7}}}, ShotKind::pellet, 13, 6, 0.15F},
});

/// The most that a missile's velocity changes in a tick.
inline constexpr float missile_agility = 1.1F;
inline constexpr float missile_speed = 12;

}  // namespace arcade::plane::arcade_mode
