#pragma once

#include <cstdint>

#include "arcade/gfx/effects.hpp"
#include "arcade/sound/cue.hpp"

namespace arcade::shooter {

/// For craft about 30, 45 and 70 units wide.
enum class Blast : std::uint8_t { small, medium, large };

/// A fireball with smoke, a shock ring, sparks, debris and shake. It is over within a second.
void explode_silently(gfx::Effects& effects, Vec2 at, Blast blast);

/// The same with its sound, raised by `semitones` for a chain.
void explode(gfx::Effects& effects, sound::Cues& cues, Vec2 at, Blast blast, int semitones = 0);

/// A ring of fire that races out across the field.
void ring_of_fire(gfx::Effects& effects, Vec2 at);

/// The end of something as large as `hull`: fire all over it, wreckage and a ring of fire.
void blow_apart(gfx::Effects& effects, sound::Cues& cues, Box hull);

}  // namespace arcade::shooter
