#pragma once

#include <functional>

#include "arcade/gfx/bitmap.hpp"

// A picture is painted in bands of rows: each stays in the processor's cache, and any core can take one.
namespace arcade::gfx {

struct Band {
    Bitmap* bitmap = nullptr;
    int top = 0;
    int bottom = 0;  ///< The first row below it.
};

/// Paints a band that is still clear. Several threads may call it at once, each for another band.
using BandPainter = std::function<void(Band)>;

[[nodiscard]] BandPainter band_painter(const ShapeSource& shape);
[[nodiscard]] BandPainter band_painter(const PhotoSource& source, PixelSize size);

/// It follows from the size alone, so that every machine paints the same pixels.
[[nodiscard]] int band_count(PixelSize size);
[[nodiscard]] Band band_of(Bitmap& bitmap, int index);

/// Every band, on this thread.
[[nodiscard]] Bitmap painted(const BandPainter& painter, PixelSize size);

}  // namespace arcade::gfx
