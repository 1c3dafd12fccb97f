#pragma once

#include <array>

#include "games/thunder/view/scenery.hpp"

namespace arcade::thunder::orbit {

inline constexpr auto route = std::to_array<std::string_view>(
    {"thunder/orbit/planet-1",      "thunder/orbit/planet-2",  "thunder/orbit/planet-3",
     "thunder/orbit/planet-4",      "thunder/orbit/moon-1",    "thunder/orbit/moon-2",
     "thunder/orbit/moon-3",        "thunder/orbit/nebula-1",  "thunder/orbit/nebula-2",
     "thunder/orbit/nebula-3",      "thunder/orbit/belt-1",    "thunder/orbit/belt-2",
     "thunder/orbit/wrecks-1",      "thunder/orbit/wrecks-2",  "thunder/orbit/solar-wings-1",
     "thunder/orbit/solar-wings-2", "thunder/orbit/ring-1",    "thunder/orbit/ring-2",
     "thunder/orbit/ring-3",        "thunder/orbit/docks-1",   "thunder/orbit/docks-2",
     "thunder/orbit/reactor-1",     "thunder/orbit/reactor-2", "thunder/orbit/reactor-3"});
inline constexpr auto arena =
    std::to_array<std::string_view>({"thunder/orbit/shaft-1", "thunder/orbit/shaft-2"});

inline constexpr auto debris = std::to_array<shooter::Prop>({{"thunder/orbit/rock-1", {26, 26}},
                                                             {"thunder/orbit/scrap", {28, 28}},
                                                             {"thunder/orbit/rock-2", {18, 18}}});
inline constexpr auto boulders =
    std::to_array<shooter::Prop>({{"thunder/orbit/rock-2", {84, 84}}, {"thunder/orbit/rock-1", {64, 64}}});
inline constexpr auto streaks =
    std::to_array<shooter::Prop>({{"thunder/orbit/streak", {3, 44}}, {"thunder/orbit/streak", {4, 70}}});
inline constexpr auto sky = std::to_array<shooter::ScatterLayer>({
    {.props = debris, .spacing = 430, .parallax = 1.5F, .seed = 8},
    {.props = boulders, .spacing = 1500, .parallax = 2.1F, .from_x = 0, .to_x = 0.05F, .seed = 9},
    {.props = boulders, .spacing = 1900, .parallax = 2.4F, .from_x = 0.95F, .to_x = 1, .seed = 10},
    {.props = streaks, .spacing = 260, .parallax = 5, .seed = 11},
});

inline constexpr Scenery scenery{"orbit", "thunder-orbit", route, arena, sky, false};

}  // namespace arcade::thunder::orbit
