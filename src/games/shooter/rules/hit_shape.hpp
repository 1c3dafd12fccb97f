#pragma once

#include <optional>
#include <span>
#include <variant>

#include "arcade/core/geometry.hpp"

namespace arcade::shooter {

using HitPart = std::variant<Circle, Box>;

/// A few circles and boxes fitted to a sprite, about its centre. The parts are in static storage.
using HitShape = std::span<const HitPart>;

/// A hit shape where it stands on the field.
struct Body {
    HitShape shape;
    Vec2 at;
    float angle = 0;  ///< As the sprite is turned.

    /// The least circle about `at` that holds the shape at any angle.
    [[nodiscard]] Circle reach() const;

    /// The share of `motion` after which `probe` first meets a part, however thin or fast.
    [[nodiscard]] std::optional<float> first_contact(Circle probe, Vec2 motion) const;

    [[nodiscard]] bool touches(Circle probe) const { return first_contact(probe, {}).has_value(); }
};

}  // namespace arcade::shooter
