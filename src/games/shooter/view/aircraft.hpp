#pragma once

#include "arcade/gfx/canvas.hpp"

namespace arcade::shooter {

/// One craft in one frame. Draw every shadow before any craft, so that none falls on a wing.
struct Aircraft {
    std::string_view art;
    Vec2 centre;
    Vec2 size;
    float bank = 0;   ///< From -1, rolled to the left, to 1.
    float angle = 0;  ///< Clockwise from the way the art points.
    float flash = 0;  ///< Toward white, 0 to 1.
    float opacity = 1;
};

inline constexpr gfx::Style shadow_style{.scale = {0.8F, 0.8F}, .tint = gfx::black.with_alpha(0.26F)};

/// The shadow falls away from a light at the top left, the farther the greater the `altitude`.
void draw_shadow(const gfx::Canvas& canvas, const Aircraft& craft, float altitude = 30);

void draw_aircraft(const gfx::Canvas& canvas, const Aircraft& craft);

/// Where a point of the level craft, given from its centre, is drawn: for guns, engines and propellers.
[[nodiscard]] Vec2 point_on(const Aircraft& craft, Vec2 offset);

/// A tick's easing of `bank` toward that of a craft which moved sideways by `share` of its usual speed.
[[nodiscard]] float eased_bank(float bank, float share);

/// A bubble with `ticks_left` of `duration`. It swells at first, and in its last 90 ticks turns amber and
/// broken, and blinks unless the canvas is calm.
void draw_shield(const gfx::Canvas& canvas, Circle bubble, int ticks_left, int duration);

}  // namespace arcade::shooter
