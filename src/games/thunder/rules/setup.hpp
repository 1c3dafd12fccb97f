#pragma once

#include "games/thunder/rules/checkpoint.hpp"
#include "games/thunder/rules/difficulty.hpp"

namespace arcade::thunder {

enum class Course : std::uint8_t {
    campaign,   ///< Every stage, and then the ending.
    practice,   ///< To the end of the stage in which it starts.
    boss_rush,  ///< The last boss of every stage.
};

inline constexpr auto course_names = std::to_array<std::string_view>({"campaign", "practice", "boss-rush"});

struct CampaignSetup {
    std::span<const Stage> stages = campaign_stages();
    Course course = Course::campaign;
    Difficulty difficulty = Difficulty::normal;
    const ShipModel* ship = &ship_models.front();
    std::uint64_t seed = 0;
    Checkpoint start;
    bool skips_ahead = false;  ///< It passes over stages, so its progress earns nothing.
    std::size_t most_enemy_shots = 2048;
};

/// Reads the mode and the choices `difficulty`, `ship` and `start`, and falls back on the usual for any that
/// is unknown. `resumed` takes the place of the start.
[[nodiscard]] CampaignSetup setup_for(const RunOptions& options, const std::optional<Checkpoint>& resumed);

}  // namespace arcade::thunder
