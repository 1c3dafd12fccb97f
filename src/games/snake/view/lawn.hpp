#pragma once

#include "arcade/gfx/canvas.hpp"

namespace arcade::snake {

/// The chequered grass, its hedge, and the butterflies that wander over it; `time` is in ticks.
void draw_lawn(const gfx::Canvas& canvas, Box area, float time);

}  // namespace arcade::snake
