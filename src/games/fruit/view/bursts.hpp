#pragma once

#include "arcade/gfx/effects.hpp"

// The particles that fruit throw off.
namespace arcade::fruit {

void splash_juice(gfx::Effects& effects, Circle fruit, gfx::Color juice);
void raise_dust(gfx::Effects& effects, Circle fruit);
void sparkle(gfx::Effects& effects, Circle fruit);
void throw_confetti(gfx::Effects& effects, Vec2 from, gfx::Color color);

}  // namespace arcade::fruit
