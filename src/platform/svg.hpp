#pragma once

#include "arcade/gfx/bands.hpp"

namespace arcade::platform {

/// Reads and traces the art once, for all of its bands. It paints them premultiplied.
[[nodiscard]] gfx::BandPainter band_painter(const gfx::ArtSource& art, gfx::PixelSize size);

[[nodiscard]] gfx::Bitmap rasterise(const gfx::ArtSource& art, gfx::PixelSize size);

}  // namespace arcade::platform
