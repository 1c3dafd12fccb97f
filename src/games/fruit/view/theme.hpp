#pragma once

#include <array>
#include <optional>

#include "arcade/gfx/canvas.hpp"
#include "arcade/gfx/photo.hpp"
#include "games/fruit/picture_set.hpp"

namespace arcade::fruit {

/// Pictures are numbered from 1, as the levels of the classic mode are.
inline constexpr int picture_count = 11;
/// The number of a set's twelfth picture, which stands in for the last level of every mode.
inline constexpr int surprise_picture = picture_count + 1;

/// How a run looks. Where there is no photo, the set's own picture shows.
struct Theme {
    PictureSet set = picture_sets.front();
    std::array<std::optional<gfx::Photo>, picture_count> photos;  ///< Picture 1 first.
    std::optional<gfx::Photo> background;
    bool is_surprise_revealed = false;
};

/// Draws one picture at rest, round and as large as fits in `box`; a stem or a hat sticks out by up to a
/// fifth of that. A surprise that is not yet revealed is a question mark.
void draw_picture(const gfx::Canvas& canvas, Box box, const Theme& theme, int picture);

}  // namespace arcade::fruit
