#pragma once

#include <span>

#include "games/shooter/view/aircraft.hpp"

namespace arcade::shooter {

enum class Motion : std::uint8_t {
    spins,  ///< By `rate` a tick.
    aims,   ///< At the target. The art points down.
    throbs,
    swings,  ///< By `rate` either way, out of step with its neighbours.
    opens,   ///< Slides outward by `rate` for each phase broken.
};

/// A piece that moves on a hull. One off the centre line has a mirrored twin.
struct Part {
    std::string_view art;
    Vec2 size;
    Vec2 offset;
    Motion motion;
    float rate = 0;
};

/// What moves the parts in one frame.
struct Drive {
    float time = 0;  ///< In ticks.
    Vec2 target;
    float phases_broken = 0;
};

void draw_parts(const gfx::Canvas& canvas, const Aircraft& craft, std::span<const Part> parts,
                const Drive& drive);

}  // namespace arcade::shooter
