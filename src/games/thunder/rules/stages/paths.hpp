#pragma once

#include <array>

#include "games/shooter/rules/path.hpp"

// Each starts above the field, as flown from its left half, and ends out of sight.
namespace arcade::thunder::paths {

using shooter::Waypoint;

inline constexpr auto dive = std::to_array<Waypoint>({{0, {0, 0}}, {130, {0, 380}}, {260, {0, 920}}});
inline constexpr auto swoop =
    std::to_array<Waypoint>({{0, {0, 0}}, {80, {30, 260}}, {150, {220, 400}}, {250, {560, 330}}});
inline constexpr auto slalom = std::to_array<Waypoint>(
    {{0, {0, 0}}, {70, {110, 190}}, {140, {0, 370}}, {210, {110, 560}}, {320, {0, 920}}});
inline constexpr auto loop = std::to_array<Waypoint>({{0, {0, 0}},
                                                      {80, {20, 300}},
                                                      {125, {150, 410}},
                                                      {170, {270, 300}},
                                                      {215, {160, 180}},
                                                      {310, {-280, 260}}});
inline constexpr auto hairpin = std::to_array<Waypoint>(
    {{0, {0, 0}}, {90, {10, 350}}, {125, {80, 420}}, {160, {150, 350}}, {250, {170, -20}}});
inline constexpr auto pounce = std::to_array<Waypoint>(
    {{0, {0, 0}}, {45, {0, 220}}, {170, {0, 220}}, {230, {30, 440}}, {300, {60, 930}}});
inline constexpr auto patrol = std::to_array<Waypoint>(
    {{0, {0, 0}}, {80, {0, 230}}, {170, {0, 230}}, {260, {110, 290}}, {380, {110, 290}}, {520, {-320, 380}}});
inline constexpr auto bombing_run =
    std::to_array<Waypoint>({{0, {0, 0}}, {140, {0, 200}}, {520, {30, 300}}, {900, {30, 940}}});
inline constexpr auto delivery = std::to_array<Waypoint>(
    {{0, {0, 0}}, {120, {90, 210}}, {260, {-10, 360}}, {400, {90, 540}}, {600, {20, 920}}});

inline constexpr auto plummet = std::to_array<Waypoint>({{0, {0, 0}}, {170, {0, 920}}});
inline constexpr auto slant = std::to_array<Waypoint>({{0, {0, 0}}, {250, {250, 920}}});
inline constexpr auto sinking = std::to_array<Waypoint>({{0, {0, 0}}, {600, {0, 920}}});
inline constexpr auto picket =
    std::to_array<Waypoint>({{0, {0, 0}}, {80, {0, 190}}, {380, {0, 190}}, {480, {0, -30}}});
inline constexpr auto corkscrew = std::to_array<Waypoint>({{0, {0, 0}},
                                                           {60, {0, 260}},
                                                           {110, {140, 430}},
                                                           {160, {290, 290}},
                                                           {205, {170, 150}},
                                                           {245, {70, 280}},
                                                           {285, {190, 350}},
                                                           {370, {520, 120}}});

// From beside the field, for a wave at its edge.
inline constexpr auto strafe =
    std::to_array<Waypoint>({{0, {-70, 150}}, {100, {240, 250}}, {200, {560, 150}}});
inline constexpr auto low_strafe =
    std::to_array<Waypoint>({{0, {-70, 420}}, {110, {240, 330}}, {220, {560, 420}}});
inline constexpr auto landslide =
    std::to_array<Waypoint>({{0, {-70, 80}}, {110, {130, 260}}, {300, {330, 930}}});
inline constexpr auto rockfall =
    std::to_array<Waypoint>({{0, {-70, 200}}, {120, {70, 380}}, {280, {150, 930}}});

// Over the ground, which itself scrolls.
inline constexpr auto dug_in = std::to_array<Waypoint>({{0, {0, 0}}, {900, {0, 0}}});
inline constexpr auto convoy = std::to_array<Waypoint>({{0, {0, 0}}, {680, {0, 230}}});
inline constexpr auto tack = std::to_array<Waypoint>({{0, {0, 0}}, {330, {45, 150}}, {640, {20, 280}}});

}  // namespace arcade::thunder::paths
