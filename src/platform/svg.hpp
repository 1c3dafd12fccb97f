#pragma once

#include "arcade/gfx/bitmap.hpp"

namespace arcade::platform {

[[nodiscard]] gfx::Bitmap rasterise(const gfx::ArtSource& art, gfx::PixelSize size);

}  // namespace arcade::platform
