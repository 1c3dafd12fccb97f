#pragma once

#include <array>

#include "games/thunder/view/scenery.hpp"

namespace arcade::thunder::city {

inline constexpr auto route = std::to_array<std::string_view>(
    {"thunder/city/suburbs-1",     "thunder/city/suburbs-2",     "thunder/city/expressway-1",
     "thunder/city/expressway-2",  "thunder/city/downtown-1",    "thunder/city/downtown-2",
     "thunder/city/downtown-3",    "thunder/city/downtown-4",    "thunder/city/stadium-1",
     "thunder/city/stadium-2",     "thunder/city/midtown-1",     "thunder/city/midtown-2",
     "thunder/city/midtown-3",     "thunder/city/rail-yard",     "thunder/city/harbour-1",
     "thunder/city/harbour-2",     "thunder/city/harbour-3",     "thunder/city/harbour-4",
     "thunder/city/harbour-5",     "thunder/city/launch-site-1", "thunder/city/launch-site-2",
     "thunder/city/launch-site-3", "thunder/city/launch-site-4", "thunder/city/launch-site-5"});
inline constexpr auto arena =
    std::to_array<std::string_view>({"thunder/city/silos-1", "thunder/city/silos-2"});

inline constexpr auto low_clouds = std::to_array<shooter::Prop>(
    {{"thunder/city/cloud-1", {260, 140}}, {"thunder/city/cloud-2", {220, 120}}});
inline constexpr auto high_clouds = std::to_array<shooter::Prop>(
    {{"thunder/city/cloud-2", {390, 210}}, {"thunder/city/cloud-1", {360, 190}}});
inline constexpr auto sky = std::to_array<shooter::ScatterLayer>({
    {.props = low_clouds, .spacing = 600, .parallax = 1.7F, .seed = 6},
    {.props = high_clouds, .spacing = 1300, .parallax = 2.9F, .seed = 7},
});

inline constexpr Scenery scenery{"city", "thunder-city", route, arena, sky};

}  // namespace arcade::thunder::city
