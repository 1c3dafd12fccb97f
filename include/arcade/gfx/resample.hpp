#pragma once

#include <functional>

#include "arcade/gfx/bands.hpp"

namespace arcade::gfx {

/// Gives row `y` of a picture. Rows are asked for from the top down, each at most once, and each is done
/// with before the next is asked for. So a decoder need never hold a whole picture.
using RowSource = std::function<std::span<const Color>(int y)>;

/// `part` of a picture of `source` size, at `size`. It averages areas when shrinking and blends neighbours
/// when enlarging, both weighted by alpha, so that the colour of clear pixels never shows.
[[nodiscard]] Bitmap resampled(const RowSource& rows, PixelSize source, Box part, PixelSize size);
/// One band of the same.
void resample(const RowSource& rows, PixelSize source, Box part, Band band);

/// `bitmap` must outlive the result.
[[nodiscard]] RowSource rows_of(const Bitmap& bitmap);

[[nodiscard]] constexpr Vec2 extent_of(PixelSize size) {
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

}  // namespace arcade::gfx
