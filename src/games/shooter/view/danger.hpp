#pragma once

#include "games/shooter/view/scrolling.hpp"

namespace arcade::shooter {

[[nodiscard]] constexpr Prop danger_edge(Vec2 field) {
    return {"shooter/danger", {44, field.y}};
}

/// A red glow down both sides of the field, which eyes that are dodging still notice. It flares after a hit,
/// unless the canvas is calm, and stays while the next hit may be the last. `ticks` is any steady clock.
void draw_danger(const gfx::Canvas& canvas, Vec2 field, int ticks_since_hit, bool is_near_death, int ticks);

}  // namespace arcade::shooter
