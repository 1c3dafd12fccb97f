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
    std::size_t most_enemy_shots = 2048;
};

/// How a run begins at `place` without having flown there. A boss rush moves on to the stage's last boss.
[[nodiscard]] Checkpoint first_checkpoint(Place place, Course course);

/// Where practice with these choices starts.
[[nodiscard]] Place chosen_place(const Choices& choices);

/// Reads the mode and the choices, and falls back on the usual for any that is unknown.
[[nodiscard]] CampaignSetup setup_for(const RunSpec& spec);

}  // namespace arcade::thunder
