#pragma once

#include "arcade/core/run.hpp"
#include "arcade/gfx/effects.hpp"

// The small effects of a dogfight. None makes a sound.
namespace arcade::shooter {

/// Where a shot strikes armour. They fly back along `heading`: downward unless told.
void hit_sparks(gfx::Effects& effects, Vec2 at, float heading = quarter_turn);

/// A ring and glints where something is collected.
void pickup_sparkle(gfx::Effects& effects, Vec2 at, gfx::Color color);

/// A score that rises from near `at`, and stays clear of the edges of the `field`.
void float_score(gfx::Effects& effects, Vec2 field, Score score, Vec2 at, gfx::Color color, float size);

/// One puff that drifts by `drift` a tick. Call it every few ticks for a trail.
void smoke_puff(gfx::Effects& effects, Vec2 at, Vec2 drift, gfx::Color color, float size = 28);

/// The flame of a gun that fired upward `age` ticks ago. It is drawn, not thrown, so that it stays on the
/// gun.
void draw_muzzle_flash(const gfx::Canvas& canvas, Vec2 muzzle, int age, gfx::Color tint = gfx::white);

}  // namespace arcade::shooter
