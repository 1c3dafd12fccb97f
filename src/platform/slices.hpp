#pragma once

#include <array>
#include <optional>

#include "arcade/gfx/draw_list.hpp"

namespace arcade::platform {

/// Some columns of an image, and those of the window that they fill.
struct Slice {
    int column = 0;
    int columns = 0;  ///< One, if it is repeated.
    gfx::PixelRect place;
};

/// For an image that is narrower than its quad: its left side, its repeated middle column, and its right
/// side.
[[nodiscard]] inline std::optional<std::array<Slice, 3>> slices_of(const gfx::Quad& quad) {
    const gfx::Finish& finish = std::get<gfx::Image>(quad.paint).finish;
    const auto [x, y, width, height] = quad.place;
    if (finish.turn != 0 || width == std::abs(finish.size.width)) return std::nullopt;
    const int side = finish.size.width / 2;
    return std::array{Slice{0, side, {x, y, side, height}},
                      Slice{side, 1, {x + side, y, width - 2 * side, height}},
                      Slice{side + 1, side, {x + width - side, y, side, height}}};
}

}  // namespace arcade::platform
