#pragma once

#include <array>

#include "games/thunder/view/scenery.hpp"

namespace arcade::thunder::canyon {

inline constexpr auto route = std::to_array<std::string_view>(
    {"thunder/canyon/airstrip-1", "thunder/canyon/airstrip-2", "thunder/canyon/mesas-1",
     "thunder/canyon/mesas-2",    "thunder/canyon/mesas-3",    "thunder/canyon/gorge-1",
     "thunder/canyon/gorge-2",    "thunder/canyon/gorge-3",    "thunder/canyon/gorge-4",
     "thunder/canyon/salt-pan-1", "thunder/canyon/salt-pan-2", "thunder/canyon/narrows-1",
     "thunder/canyon/narrows-2",  "thunder/canyon/ford-1",     "thunder/canyon/ford-2",
     "thunder/canyon/dam-1",      "thunder/canyon/dam-2",      "thunder/canyon/dam-3",
     "thunder/canyon/approach-1", "thunder/canyon/approach-2", "thunder/canyon/gate",
     "thunder/canyon/fortress-1", "thunder/canyon/fortress-2", "thunder/canyon/fortress-3"});
inline constexpr auto arena =
    std::to_array<std::string_view>({"thunder/canyon/keep-1", "thunder/canyon/keep-2"});

inline constexpr auto crags = std::to_array<shooter::Prop>(
    {{"thunder/canyon/crag-1", {160, 240}}, {"thunder/canyon/crag-2", {140, 210}}});
inline constexpr auto dust = std::to_array<shooter::Prop>(
    {{"thunder/canyon/dust-1", {300, 160}}, {"thunder/canyon/dust-2", {340, 180}}});
inline constexpr auto sky = std::to_array<shooter::ScatterLayer>({
    {.props = crags, .spacing = 930, .parallax = 1.35F, .from_x = 0, .to_x = 0, .seed = 3},
    {.props = crags, .spacing = 770, .parallax = 1.45F, .from_x = 1, .to_x = 1, .seed = 4},
    {.props = dust, .spacing = 900, .parallax = 2.4F, .seed = 5},
});

inline constexpr Scenery scenery{"canyon", "thunder-canyon", route, arena, sky};

}  // namespace arcade::thunder::canyon
