#pragma once

#include "games/plane/rules/arcade/boss.hpp"
#include "games/plane/rules/arcade/bosses/attacks.hpp"
#include "games/plane/rules/arcade/shapes.hpp"

namespace arcade::plane::arcade_mode::bosses {

template <std::size_t count>
using Muzzles = std::array<Vec2, count>;

inline constexpr float pace = 0.014F;

namespace flying_boat {

inline constexpr Muzzles<2> wing_turrets{{{-112, 4}, {112, 4}}};
inline constexpr Muzzles<2> engines{{{-42, 44}, {42, 44}}};
inline constexpr Muzzles<1> nose{{{0, 66}}};
inline constexpr Muzzles<1> bay{{{0, 4}}};

inline constexpr Move turrets{"plane.attack.turrets", attacks::turrets, wing_turrets, 130};
inline constexpr Move barrage{"plane.attack.barrage", attacks::barrage, nose, 150};
inline constexpr Move bombs{"plane.attack.bombs", attacks::bombs, bay, 170};
inline constexpr Move propwash{"plane.attack.propwash", attacks::propwash, engines, 200};

inline constexpr std::array first{turrets, barrage};
inline constexpr std::array second{bombs, turrets};
inline constexpr std::array third{propwash, barrage, bombs};
inline constexpr std::array<BossPhase, 3> phases{
    {{16, {50, 16}, first, pace}, {16, {70, 16}, second, pace}, {18, {85, 16}, third, pace}}};

}  // namespace flying_boat

namespace airship {

inline constexpr Muzzles<2> bow_turrets{{{-72, 52}, {72, 52}}};
inline constexpr Muzzles<2> stern_turrets{{{-72, -30}, {72, -30}}};
inline constexpr Muzzles<3> bows{{{-72, 100}, {0, 62}, {72, 100}}};
inline constexpr Muzzles<1> boiler{{{0, 0}}};

inline constexpr Move scissors{"plane.attack.scissors", attacks::scissors, bow_turrets, 200};
inline constexpr Move strafe{"plane.attack.strafe", attacks::strafe, bows, 110, shooter::no_sweep};
inline constexpr Move broadside{"plane.attack.broadside", attacks::bombs, stern_turrets, 170};
inline constexpr Move shockwave{"plane.attack.shockwave", attacks::shockwave, boiler, 190};

inline constexpr std::array first{scissors, broadside};
inline constexpr std::array second{strafe, broadside, scissors};
inline constexpr std::array third{shockwave, strafe};
inline constexpr std::array<BossPhase, 3> phases{
    {{18, {60, 16}, first, pace}, {20, {90, 16}, second, pace}, {22, {100, 16}, third, pace}}};

}  // namespace airship

namespace flying_wing {

inline constexpr Muzzles<2> tips{{{-136, -14}, {136, -14}}};
inline constexpr Muzzles<2> fans{{{-84, -4}, {84, -4}}};
inline constexpr Muzzles<4> leading_edge{{{-136, 6}, {-46, 52}, {46, 52}, {136, 6}}};
inline constexpr Muzzles<1> eye{{{0, 8}}};

inline constexpr Move whirlpool{"plane.attack.whirlpool", attacks::whirlpool, tips, 190};
inline constexpr Move stingers{"plane.attack.stingers", attacks::turrets, tips, 130};
inline constexpr Move strafe{"plane.attack.strafe", attacks::strafe, leading_edge, 110, shooter::no_sweep};
inline constexpr Move typhoon{"plane.attack.typhoon", attacks::propwash, fans, 210};
inline constexpr Move shockwave{"plane.attack.shockwave", attacks::shockwave, eye, 160};

inline constexpr std::array first{whirlpool, stingers};
inline constexpr std::array second{strafe, whirlpool};
inline constexpr std::array third{typhoon, shockwave, strafe};
inline constexpr std::array<BossPhase, 3> phases{
    {{20, {50, 16}, first, pace}, {24, {70, 16}, second, pace}, {26, {75, 16}, third, pace}}};

}  // namespace flying_wing

inline constexpr BossKind albatross{"albatross", shapes::albatross,   true,
                                    10'000,      flying_boat::phases, boss_patience};
inline constexpr BossKind leviathan{"leviathan", shapes::leviathan, true,
                                    15'000,      airship::phases,   boss_patience};
inline constexpr BossKind manta{"manta", shapes::manta, true, 20'000, flying_wing::phases, boss_patience};

}  // namespace arcade::plane::arcade_mode::bosses
