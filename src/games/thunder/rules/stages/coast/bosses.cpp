#include <array>

#include "games/thunder/rules/stages/coast/coast.hpp"

namespace arcade::thunder::coast {
namespace {

constexpr auto barracuda_shape =
    std::to_array<shooter::HitPart>({Box{-31, -92, 62, 140}, Box{-63, -51, 126, 58}, Box{-83, -73, 32, 108},
                                     Box{51, -73, 32, 108}, Circle{{0, 61}, 21}});
constexpr auto deck_guns = std::to_array<Vec2>({{-66, 0}, {66, 0}});
constexpr auto missile_cells = std::to_array<Vec2>({{-66, -40}, {66, -40}});
constexpr auto bow_gun = std::to_array<Vec2>({{0, 40}});

constexpr Move deck_broadside{"attack.broadside", attacks::broadside, deck_guns, 180};
constexpr Move cell_salvo{"attack.salvo", attacks::missile_salvo, missile_cells, 170};
constexpr Move bow_charges{"attack.depth-charges", attacks::depth_charges, bow_gun, 200};

constexpr std::array barracuda_opening{deck_broadside};
constexpr std::array barracuda_holed{cell_salvo, deck_broadside};
constexpr std::array barracuda_ending{bow_charges, cell_salvo, deck_broadside};
constexpr auto barracuda_phases = std::to_array<BossPhase>({
    {330, {70, 8}, barracuda_opening},
    {330, {90, 10}, barracuda_holed},
    {340, {110, 14}, barracuda_ending},
});
constexpr BossKind barracuda{.id = "barracuda",
                             .shape = barracuda_shape,
                             .flies = false,
                             .score = 5000,
                             .phases = barracuda_phases,
                             .patience = 1500};

constexpr auto tempest_shape = std::to_array<shooter::HitPart>(
    {Box{-158, -52, 316, 58}, Box{-114, -4, 228, 32}, Box{-73, 20, 146, 18}, Box{-53, 38, 106, 28},
     Circle{{0, 73}, 18}, Box{-51, -74, 102, 24}, Box{-155, -59, 10, 80}, Box{145, -59, 10, 80}});
constexpr auto wing_guns = std::to_array<Vec2>({{-124, -18}, {124, -18}});
constexpr auto fans = std::to_array<Vec2>({{-84, -14}, {84, -14}});
constexpr auto cannons = std::to_array<Vec2>({{-44, 68}, {44, 68}});
constexpr auto reactor = std::to_array<Vec2>({{0, 0}});

constexpr Move wing_crosswind{"attack.crosswind", attacks::crosswind, wing_guns, 240};
constexpr Move wing_salvo{"attack.salvo", attacks::missile_salvo, wing_guns, 190};
constexpr Move fan_cyclone{"attack.cyclone", attacks::cyclone, fans, 260};
constexpr Move fan_hail{"attack.hailstorm", attacks::hailstorm, fans, 220};
constexpr Move thunderbolt{"attack.thunderbolt", attacks::static_discharge, cannons, 120, shooter::no_sweep};
constexpr Move reactor_storm{"attack.eye", attacks::eye_of_the_storm, reactor, 340};

constexpr std::array tempest_armoured{wing_crosswind, wing_salvo};
constexpr std::array tempest_opened{thunderbolt, fan_cyclone, fan_hail};
constexpr std::array tempest_burning{reactor_storm, thunderbolt, fan_hail};
constexpr auto tempest_phases = std::to_array<BossPhase>({
    {1150, {60, 10}, tempest_armoured},
    {1450, {78, 22}, tempest_opened},
    {1500, {50, 36}, tempest_burning},
});
constexpr BossKind tempest{.id = "tempest", .shape = tempest_shape, .score = 20000, .phases = tempest_phases};

constexpr auto meetings = std::to_array<Encounter>({{3300, &barracuda, Item::wingman}, {8960, &tempest}});

}  // namespace

std::span<const Encounter> encounters() {
    return meetings;
}

}  // namespace arcade::thunder::coast
