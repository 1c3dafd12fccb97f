#pragma once

#include "arcade/core/collision.hpp"
#include "games/shooter/rules/beam.hpp"
#include "games/shooter/rules/hit_shape.hpp"
#include "games/shooter/rules/shot_pool.hpp"

namespace arcade::shooter {

/// A round part of the player's craft over one tick. A finger can drag it across the field in that time, so
/// it is tested along the whole of its step, and so is whatever it meets.
struct Passage {
    Circle end;
    Vec2 step;

    template <class Kind>
    [[nodiscard]] bool meets(const Shot<Kind>& shot, float radius) const {
        const Vec2 closing = shot.velocity - step;
        return sweep(Circle{shot.at - closing, radius}, closing, end).has_value();
    }

    /// `body` has just moved by `velocity`.
    [[nodiscard]] bool meets(const Body& body, Vec2 velocity) const {
        const Vec2 closing = step - velocity;
        return body.first_contact(end.moved(-closing), closing).has_value();
    }

    [[nodiscard]] bool meets(const Beam& beam) const {
        // Places half a width apart cannot straddle it.
        const int places = 1 + static_cast<int>(2 * length(step) / beam.width);
        for (int place = 0; place < places; ++place) {
            const float back = static_cast<float>(place) / static_cast<float>(places);
            if (beam.gap_to(end.centre - step * back) < end.radius) return true;
        }
        return false;
    }
};

}  // namespace arcade::shooter
