#pragma once

#include <array>
#include <span>
#include <string_view>

#include "arcade/core/run.hpp"
#include "games/thunder/rules/shots.hpp"

namespace arcade::thunder {

/// What any ship becomes at a score.
struct Grade {
    Score score;
    int lanes;
    int reload;  ///< Ticks between volleys.
};

inline constexpr auto grades =
    std::to_array<Grade>({{0, 1, 6}, {4'000, 3, 6}, {30'000, 5, 6}, {130'000, 5, 5}, {260'000, 7, 5}});

/// One gun. Off the centre line it has a mirrored twin.
struct Lane {
    Vec2 muzzle;
    Vec2 velocity;  ///< Flying slowly narrows its sideways part.
    ShotKind kind;
};

struct ShipModel {
    std::string_view id;
    float speed;
    int full_health;
    std::array<Lane, 4> lanes;  ///< In the order in which they are gained.
};

inline constexpr auto ship_models = std::to_array<ShipModel>({
    {"falcon",
     5,
     100,
     {{{{0, -24}, {0, -15}, ShotKind::bolt},
       {{13, -12}, {0.5F, -15}, ShotKind::spark},
       {{23, -2}, {2, -15}, ShotKind::spark},
       {{30, 6}, {3.6F, -15}, ShotKind::spark}}}},
    {"rapier",
     6.2F,
     80,
     {{{{0, -28}, {0, -22}, ShotKind::rail},
       {{8, -14}, {0, -22}, ShotKind::sliver},
       {{15, -4}, {0, -22}, ShotKind::sliver},
       {{22, 6}, {0, -22}, ShotKind::sliver}}}},
    {"bison",
     4.2F,
     130,
     {{{{0, -22}, {0, -15}, ShotKind::spark},
       {{16, -8}, {3, -10}, ShotKind::seeker},
       {{24, -2}, {6, -8}, ShotKind::seeker},
       {{31, 4}, {9, -5}, ShotKind::seeker}}}},
});

}  // namespace arcade::thunder
