#pragma once

#include "arcade/gfx/canvas.hpp"
#include "games/brick/rules/round.hpp"

// How bonuses look as they fall, and while their effects run.
namespace arcade::brick {

[[nodiscard]] Vec2 place_of(const Drop& drop, float blend);
void draw_drops(const gfx::Canvas& canvas, const Round& round, float blend);
/// The floor, the shots, and whatever the paddle wears.
void draw_gear(const gfx::Canvas& canvas, const Round& round, float blend);
/// Behind a ball at `at`.
void draw_auras(const gfx::Canvas& canvas, const TimedBonuses& timed, Vec2 at, float time);

}  // namespace arcade::brick
