#pragma once

#include "games/plane/rules/raid/boss.hpp"
#include "games/plane/view/models.hpp"
#include "games/shooter/view/ordnance.hpp"
#include "games/shooter/view/wardrobe.hpp"

// How everything in the arcade mode looks and sounds.
namespace arcade::plane::raid {

struct CraftLook {
    std::string_view art;
    Propellers propellers;
    shooter::Blast blast = shooter::Blast::large;
    std::span<const shooter::Part> parts;
};

struct WeaponLook {
    GiftLook crate;
    std::string_view sound;
};

[[nodiscard]] const CraftLook& raider_look(RaiderType type);
/// `index` is the boss's in `boss_kinds()`.
[[nodiscard]] const CraftLook& boss_look(std::size_t index);
/// A phrase.
[[nodiscard]] std::string_view boss_name(std::size_t index);
[[nodiscard]] const WeaponLook& weapon_look(Weapon weapon);
[[nodiscard]] const GiftLook& pickup_look(const Pickup& pickup);

/// Adds every raider and boss.
void add_enemies(shooter::Wardrobe& wardrobe);

/// In the order of `ShotKind`.
inline constexpr std::array<shooter::ShotLook, shot_specs.size()> shot_looks{{
    {"plane/shots/flak", {21, 21}},
    {"plane/shots/tracer", {28, 14}, 0},
    {"plane/shots/shell", {36, 36}},
    {"plane/bullet", {16, 42}, -quarter_turn},
    {"plane/shots/pellet", {26, 31}, -quarter_turn},
    {"plane/shots/missile", {19, 40}, -quarter_turn},
}};

}  // namespace arcade::plane::raid
