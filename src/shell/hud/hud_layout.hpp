#pragma once

#include "arcade/core/geometry.hpp"

namespace arcade::shell {

/// Where a game's field and its HUD go. The field keeps its shape and takes all the room it can.
struct HudLayout {
    HudLayout(Box window, Vec2 field_size, bool has_buttons);

    Box field;
    bool has_sides = false;
    Box first;   ///< The left panel, or the strip above.
    Box second;  ///< The right panel, or the strip below, which may have no height.
};

}  // namespace arcade::shell
