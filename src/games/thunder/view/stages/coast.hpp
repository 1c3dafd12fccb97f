#pragma once

#include <array>

#include "games/thunder/view/scenery.hpp"

namespace arcade::thunder::coast {

inline constexpr auto route = std::to_array<std::string_view>(
    {"thunder/coast/carrier", "thunder/coast/sea-1",  "thunder/coast/sea-2",   "thunder/coast/reef-1",
     "thunder/coast/sea-1",   "thunder/coast/reef-2", "thunder/coast/reef-3",  "thunder/coast/sea-2",
     "thunder/coast/strait",  "thunder/coast/cape",   "thunder/coast/sea-1",   "thunder/coast/sea-2",
     "thunder/coast/sea-1",   "thunder/coast/sea-2",  "thunder/coast/shoal",   "thunder/coast/beach",
     "thunder/coast/farms",   "thunder/coast/river",  "thunder/coast/village", "thunder/coast/farms",
     "thunder/coast/depot",   "thunder/coast/docks",  "thunder/coast/docks",   "thunder/coast/breakwater"});
inline constexpr auto arena =
    std::to_array<std::string_view>({"thunder/coast/deep-1", "thunder/coast/deep-2"});

inline constexpr auto low_clouds = std::to_array<shooter::Prop>(
    {{"thunder/coast/cloud-1", {190, 120}}, {"thunder/coast/cloud-2", {160, 100}}});
inline constexpr auto high_clouds = std::to_array<shooter::Prop>(
    {{"thunder/coast/cloud-2", {300, 190}}, {"thunder/coast/cloud-1", {270, 170}}});
inline constexpr auto sky = std::to_array<shooter::ScatterLayer>({
    {.props = low_clouds, .spacing = 520, .parallax = 1.6F, .seed = 1},
    {.props = high_clouds, .spacing = 1100, .parallax = 2.8F, .seed = 2},
});

inline constexpr Scenery scenery{"coast", "thunder-coast", route, arena, sky};

}  // namespace arcade::thunder::coast
