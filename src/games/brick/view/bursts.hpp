#pragma once

#include "arcade/gfx/effects.hpp"

// What the brick breaker throws off.
namespace arcade::brick {

/// Sparks that fan out about `normal`.
void throw_sparks(gfx::Effects& effects, Vec2 at, Vec2 normal, gfx::Color color, int count);
void spread_ring(gfx::Effects& effects, Vec2 at, gfx::Color color, float size);
void shatter(gfx::Effects& effects, Box brick, gfx::Color color);
/// Fewer shards, for bricks that go by the dozen.
void crumble(gfx::Effects& effects, Box brick, gfx::Color color);
void explode(gfx::Effects& effects, Vec2 at, float delay);
/// A fountain from the bottom edge, where a ball has gone.
void erupt(gfx::Effects& effects, Vec2 at);
void set_off_firework(gfx::Effects& effects, Vec2 at, gfx::Color color, float delay);

}  // namespace arcade::brick
