#include <array>

#include "games/thunder/rules/attacks/sweeps.hpp"
#include "games/thunder/rules/stages/canyon/canyon.hpp"

namespace arcade::thunder::canyon {
namespace {

constexpr auto scorpion_shape = std::to_array<shooter::HitPart>(
    {Box{-50, -50, 100, 95}, Box{-75, 25, 40, 45}, Box{35, 25, 40, 45}, Box{-15, -90, 30, 155},
     Box{-80, 50, 15, 30}, Box{65, 50, 15, 30}, Box{-30, -60, 60, 10}, Box{-55, 10, 15, 70},
     Box{40, 10, 15, 70}, Box{-20, -70, 40, 125}});
constexpr auto claws = std::to_array<Vec2>({{-58, 66}, {58, 66}});
constexpr auto stinger = std::to_array<Vec2>({{0, -10}});
constexpr auto jaws = std::to_array<Vec2>({{0, 56}});

constexpr Move claw_pincers{"attack.pincers", attacks::pincers, claws, 200};
constexpr Move tail_sting{"attack.sting", attacks::sting, stinger, 190};
constexpr Move jaw_venom{"attack.venom", attacks::venom, jaws, 220};

constexpr std::array scorpion_stalking{claw_pincers, tail_sting};
constexpr std::array scorpion_roused{tail_sting, claw_pincers};
constexpr std::array scorpion_cornered{jaw_venom, tail_sting};
constexpr auto scorpion_phases = std::to_array<BossPhase>({
    {480, {40, 10}, scorpion_stalking},
    {480, {60, 30}, scorpion_roused, 0.018F},
    {540, {70, 40}, scorpion_cornered, 0.024F},
});
constexpr BossKind scorpion{.id = "scorpion",
                            .shape = scorpion_shape,
                            .flies = false,
                            .score = 8000,
                            .phases = scorpion_phases,
                            .patience = 1800};

constexpr auto behemoth_shape =
    std::to_array<shooter::HitPart>({Box{-135, -104, 270, 165}, Circle{{-104, 62}, 37}, Circle{{104, 62}, 37},
                                     Box{-64, 61, 128, 24}, Circle{{0, 87}, 16}});
constexpr auto mortar_pits = std::to_array<Vec2>({{-46, -58}, {46, -58}});
constexpr auto saws = std::to_array<Vec2>({{-104, 62}, {104, 62}});
constexpr auto cutters = std::to_array<Vec2>({{-56, 84}, {56, 84}});
constexpr auto drill = std::to_array<Vec2>({{0, 70}});

constexpr Move pit_mortars{"attack.mortars", attacks::mortars, mortar_pits, 250};
constexpr Move wheel_saws{"attack.sawblades", attacks::sawblades, saws, 250};
constexpr Move drill_quake{"attack.quake", attacks::quake, drill, 280};
constexpr Move wheel_storm{"attack.sandstorm", attacks::sandstorm, saws, 300};
constexpr Move cutter_vice{"attack.vice", attacks::crossfire, cutters, 240, sweeps::closing};

constexpr std::array behemoth_rolling{pit_mortars, wheel_saws};
constexpr std::array behemoth_digging{drill_quake, cutter_vice, pit_mortars};
constexpr std::array behemoth_raging{wheel_storm, wheel_saws, drill_quake};
constexpr auto behemoth_phases = std::to_array<BossPhase>({
    {1400, {24, 10}, behemoth_rolling},
    {1600, {30, 20}, behemoth_digging},
    {1700, {36, 40}, behemoth_raging, 0.018F},
});
constexpr BossKind behemoth{
    .id = "behemoth", .shape = behemoth_shape, .flies = false, .score = 30000, .phases = behemoth_phases};

constexpr auto meetings = std::to_array<Encounter>({{3280, &scorpion, Item::wingman}, {8920, &behemoth}});

}  // namespace

std::span<const Encounter> encounters() {
    return meetings;
}

}  // namespace arcade::thunder::canyon
