#pragma once

#include "arcade/core/geometry.hpp"
#include "games/shooter/rules/table.hpp"

namespace arcade::thunder {

inline constexpr Box field_box{0, 0, 480, 800};

/// How far the ground moves down the field each tick.
inline constexpr float scroll_speed = 1;

using shooter::row_of;

}  // namespace arcade::thunder
