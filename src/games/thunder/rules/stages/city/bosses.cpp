#include <array>

#include "games/thunder/rules/attacks/sweeps.hpp"
#include "games/thunder/rules/stages/city/city.hpp"

namespace arcade::thunder::city {
namespace {

constexpr auto spectre_shape = std::to_array<shooter::HitPart>(
    {Box{-65, -40, 130, 65}, Box{-100, -40, 200, 30}, Box{-30, -40, 60, 85}, Box{-105, -45, 25, 25},
     Box{80, -45, 25, 25}, Box{-10, -50, 20, 105}, Box{-85, -40, 170, 40}, Box{-45, -45, 15, 75},
     Box{30, -45, 15, 75}, Box{-55, -50, 15, 10}, Box{40, -50, 15, 10}, Box{-15, -45, 30, 95}});
constexpr auto wing_tips = std::to_array<Vec2>({{-72, -6}, {72, -6}});
constexpr auto nose = std::to_array<Vec2>({{0, 44}});

constexpr Move nose_afterimage{"attack.afterimage", attacks::afterimage, nose, 210};
constexpr Move wing_scissors{"attack.scissors", attacks::scissors, wing_tips, 190};
constexpr Move wing_rain{"attack.neon-rain", attacks::neon_rain, wing_tips, 230};

constexpr std::array spectre_prowling{wing_scissors, nose_afterimage};
constexpr std::array spectre_darting{nose_afterimage, wing_scissors};
constexpr std::array spectre_fleeing{wing_rain, nose_afterimage};
constexpr auto spectre_phases = std::to_array<BossPhase>({
    {540, {90, 20}, spectre_prowling},
    {540, {150, 40}, spectre_darting, 0.022F},
    {560, {160, 20}, spectre_fleeing, 0.028F},
});
constexpr BossKind spectre{
    .id = "spectre", .shape = spectre_shape, .score = 12000, .phases = spectre_phases, .patience = 1800};

constexpr auto widow_shape = std::to_array<shooter::HitPart>(
    {Box{-125, -80, 250, 150}, Box{-150, -90, 65, 70}, Box{85, -90, 65, 70}, Box{-30, -105, 60, 195},
     Box{-120, -80, 45, 165}, Box{75, -80, 45, 165}});
constexpr auto spinneret = std::to_array<Vec2>({{0, -34}});
constexpr auto lamps = std::to_array<Vec2>({{-96, 52}, {96, 52}});
constexpr auto nests = std::to_array<Vec2>({{-112, -52}, {112, -52}});
constexpr auto fangs = std::to_array<Vec2>({{-18, 92}, {18, 92}});

constexpr Move spun_web{"attack.web", attacks::web, spinneret, 280};
constexpr Move spun_fireworks{"attack.fireworks", attacks::fireworks, spinneret, 260};
constexpr Move fang_silk{"attack.silk", attacks::silk, fangs, 220};
constexpr Move nest_brood{"attack.brood", attacks::brood, nests, 220};
constexpr Move searchlights{"attack.searchlights", attacks::crossfire, lamps, 300, sweeps::swinging};

constexpr std::array widow_waiting{fang_silk, searchlights};
constexpr std::array widow_weaving{spun_web, nest_brood, searchlights};
constexpr std::array widow_falling{spun_fireworks, nest_brood, spun_web};
constexpr auto widow_phases = std::to_array<BossPhase>({
    {1700, {40, 10}, widow_waiting},
    {1900, {20, 14}, widow_weaving},
    {2100, {60, 34}, widow_falling, 0.016F},
});
constexpr BossKind widow{.id = "widow", .shape = widow_shape, .score = 40000, .phases = widow_phases};

constexpr auto meetings = std::to_array<Encounter>({{3320, &spectre, Item::wingman}, {8940, &widow}});

}  // namespace

std::span<const Encounter> encounters() {
    return meetings;
}

}  // namespace arcade::thunder::city
