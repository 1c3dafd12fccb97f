#pragma once

#include <string>

#include "games/fruit/view/theme.hpp"

// What each built-in picture is made of.
namespace arcade::fruit {

/// A piece of art that turns with its fruit. Offset and size are in radii.
struct Part {
    std::string art;  ///< Empty if the picture has no such part.
    Vec2 offset;
    Vec2 size;
};

/// Turning a bitmap costs by its area, so the lit body never turns; the rest does.
struct Look {
    std::string name;  ///< A phrase.
    gfx::Color juice;
    std::string body;
    Part markings;
    Part top;
    Part face;  ///< When it is content.
    Part blink;
    Part mood;  ///< Where the faces that all pictures share go. It has no art of its own.
};

/// `picture` may be `surprise_picture` if the set has a surprise.
[[nodiscard]] const Look& look_of(const PictureSet& set, int picture);

/// What stands in for a surprise that has not been made.
[[nodiscard]] const Look& mystery_look();

}  // namespace arcade::fruit
