#include <array>

#include "games/thunder/rules/attacks/sweeps.hpp"
#include "games/thunder/rules/stages/orbit/orbit.hpp"

namespace arcade::thunder::orbit {
namespace {

constexpr auto warden_shape =
    std::to_array<shooter::HitPart>({Box{-110, -50, 220, 85}, Box{-20, -70, 40, 135}});
constexpr auto dish = std::to_array<Vec2>({{0, 0}});
constexpr auto masts = std::to_array<Vec2>({{-84, 44}, {84, 44}});

constexpr Move dish_orbitals{"attack.orbitals", attacks::orbitals, dish, 230};
constexpr Move mast_lattice{"attack.lattice", attacks::lattice, masts, 220};
constexpr Move mast_lockdown{"attack.lockdown", attacks::static_discharge, masts, 200, sweeps::swinging};

constexpr std::array warden_watching{mast_lattice, dish_orbitals};
constexpr std::array warden_alerted{dish_orbitals, mast_lattice};
constexpr std::array warden_failing{mast_lockdown, dish_orbitals};
constexpr auto warden_phases = std::to_array<BossPhase>({
    {620, {50, 10}, warden_watching},
    {660, {90, 30}, warden_alerted},
    {720, {50, 30}, warden_failing},
});
constexpr BossKind warden{
    .id = "warden", .shape = warden_shape, .score = 16000, .phases = warden_phases, .patience = 1800};

constexpr auto eclipse_shape = std::to_array<shooter::HitPart>(
    {Box{-210, -80, 420, 145}, Box{-215, -110, 45, 135}, Box{170, -110, 45, 135}, Box{-80, -80, 35, 185},
     Box{45, -80, 35, 185}, Box{-20, -100, 40, 200}, Box{-50, -105, 20, 180}, Box{30, -105, 20, 180},
     Box{-130, -80, 260, 155}});
constexpr auto heart_shape = std::to_array<shooter::HitPart>({Circle{{0, 0}, 76}});
constexpr BossForm black_sun{"black-sun", heart_shape};
constexpr auto batteries = std::to_array<Vec2>({{-150, -14}, {150, -14}});
constexpr auto prongs = std::to_array<Vec2>({{-62, 108}, {62, 108}});
constexpr auto rim = std::to_array<Vec2>({{-68, 30}, {68, 30}});
constexpr auto heart = std::to_array<Vec2>({{0, 0}});

constexpr Move battery_wind{"attack.solar-wind", attacks::solar_wind, batteries, 270};
constexpr Move battery_starfall{"attack.starfall", attacks::starfall, batteries, 250};
constexpr Move prong_judgement{"attack.judgement", attacks::static_discharge, prongs, 240, sweeps::closing};
constexpr Move heart_corona{"attack.corona", attacks::corona, heart, 300};
constexpr Move heart_horizon{"attack.event-horizon", attacks::event_horizon, heart, 300};
constexpr Move heart_galaxy{"attack.galaxy", attacks::galaxy, heart, 340};
constexpr Move rim_pulsar{"attack.pulsar", attacks::cyclone, rim, 280, sweeps::swinging};
constexpr Move heart_supernova{"attack.supernova", attacks::supernova, heart, 420};

constexpr std::array eclipse_sealed{battery_wind, battery_starfall};
constexpr std::array eclipse_opened{prong_judgement, heart_corona, battery_starfall};
constexpr std::array eclipse_unbound{heart_galaxy, heart_horizon};
constexpr std::array eclipse_collapsing{heart_horizon, rim_pulsar, heart_corona};
constexpr std::array eclipse_bursting{heart_supernova, heart_galaxy};
constexpr auto eclipse_phases = std::to_array<BossPhase>({
    {1900, {20, 8}, eclipse_sealed},
    {2100, {24, 16}, eclipse_opened},
    {1400, {60, 30}, eclipse_unbound, 0.012F, &black_sun},
    {1400, {40, 30}, eclipse_collapsing},
    {1500, {16, 10}, eclipse_bursting},
});
constexpr BossKind eclipse{
    .id = "eclipse", .shape = eclipse_shape, .score = 100000, .phases = eclipse_phases};

constexpr auto meetings = std::to_array<Encounter>({{3300, &warden, Item::wingman}, {8980, &eclipse}});

}  // namespace

std::span<const Encounter> encounters() {
    return meetings;
}

}  // namespace arcade::thunder::orbit
