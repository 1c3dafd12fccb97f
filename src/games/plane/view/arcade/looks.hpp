#pragma once

#include "games/plane/rules/arcade/boss.hpp"
#include "games/plane/view/models.hpp"
#include "games/shooter/view/ordnance.hpp"
#include "games/shooter/view/preloader.hpp"

// How everything in the arcade mode looks and sounds.
namespace arcade::plane::arcade_mode {

struct WeaponLook {
    GiftLook crate;
    std::string_view sound;
};

[[nodiscard]] const Model& model_of(EnemyType type);
[[nodiscard]] const Model& model_of(const BossKind& kind);
[[nodiscard]] const WeaponLook& weapon_look(Weapon weapon);
[[nodiscard]] const GiftLook& pickup_look(const Pickup& pickup);

/// Adds every enemy and boss.
void add_enemies(shooter::Preloader& preloader);

/// In the order of `ShotKind`.
inline constexpr std::array<shooter::ShotLook, shot_specs.size()> shot_looks{{
    {"plane/shots/flak", {21, 21}},
    {"plane/shots/tracer", {28, 14}, 0},
    {"plane/shots/shell", {36, 36}},
    {"plane/bullet", {16, 42}, -quarter_turn},
    {"plane/shots/pellet", {26, 31}, -quarter_turn},
    {"plane/shots/missile", {19, 40}, -quarter_turn},
}};

}  // namespace arcade::plane::arcade_mode
