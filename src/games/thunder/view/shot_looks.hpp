#pragma once

#include "games/shooter/view/ordnance.hpp"
#include "games/thunder/rules/shots.hpp"

namespace arcade::thunder {

/// In the order of `ShotKind`.
inline constexpr std::array<shooter::ShotLook, shot_specs.size()> shot_looks{{
    {"thunder/shots/pellet", {20, 20}},
    {"thunder/shots/ember", {20, 20}},
    {"thunder/shots/needle", {28, 12}, 0},
    {"thunder/shots/blade", {22, 22}, 0},
    {"thunder/shots/orb", {32, 32}},
    {"thunder/shots/bomb", {36, 36}},
    {"thunder/shots/missile", {40, 18}, 0},
    {"thunder/shots/bolt", {12, 40}, -quarter_turn},
    {"thunder/shots/spark", {9, 28}, -quarter_turn},
    {"thunder/shots/rail", {10, 64}, -quarter_turn},
    {"thunder/shots/sliver", {6, 44}, -quarter_turn},
    {"thunder/shots/seeker", {10, 26}, -quarter_turn},
    {"thunder/shots/lance", {12, 44}, -quarter_turn},
}};

}  // namespace arcade::thunder
