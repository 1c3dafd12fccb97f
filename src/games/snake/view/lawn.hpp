#pragma once

#include "arcade/gfx/canvas.hpp"
#include "games/snake/rules/terrain.hpp"
#include "games/snake/view/season.hpp"

namespace arcade::snake {

/// The chequered grass, its edge, and the hedges and stones on it.
void draw_lawn(const gfx::Canvas& canvas, const Terrain& terrain, const Season& season);

/// They go over the snakes, which vanish into them.
void draw_portals(const gfx::Canvas& canvas, const Terrain& terrain);

/// `time` is in ticks.
void draw_butterflies(const gfx::Canvas& canvas, Box area, float time);

/// Night over all of `area` but a pool of light round `lamp`.
void draw_night(const gfx::Canvas& canvas, Box area, Vec2 lamp);

/// A small map of a board, which fills `box`.
void draw_plan(const gfx::Canvas& canvas, Box box, const Setup& setup, const Season& season);

}  // namespace arcade::snake
