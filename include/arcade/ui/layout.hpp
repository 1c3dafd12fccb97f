#pragma once

#include "arcade/core/geometry.hpp"
#include "arcade/core/host.hpp"

// Screens are laid out in units: one point in a 1280×720 window, and more in larger ones.
// The window is never less than 480 units either way.
namespace arcade::ui {

/// The least that a finger can hit.
inline constexpr float touch_size = 44;
inline constexpr float gap = 10;

[[nodiscard]] float pixels_per_unit(Viewport viewport);

/// The whole window, in units.
[[nodiscard]] Box page_bounds(Viewport viewport);

/// Each takes a strip off one side of `box`, and `spacing` more, and returns the strip.
Box cut_top(Box& box, float height, float spacing = gap);
Box cut_bottom(Box& box, float height, float spacing = gap);
Box cut_left(Box& box, float width, float spacing = gap);
Box cut_right(Box& box, float width, float spacing = gap);

/// Equal cells that fill a box, counted across and then down.
struct Grid {
    Box box;
    std::size_t columns = 1;
    std::size_t rows = 1;
    float spacing = gap;

    [[nodiscard]] Box operator[](std::size_t index) const;
};

/// A box of `size`, or as much of it as fits, in the middle of `room`.
[[nodiscard]] Box centred(Vec2 size, Box room);

/// The largest box of the same shape as `shape` in the middle of `room`.
[[nodiscard]] Box fitted(Vec2 shape, Box room);

}  // namespace arcade::ui
