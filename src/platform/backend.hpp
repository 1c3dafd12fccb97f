#pragma once

#include "platform/image_cache.hpp"

namespace arcade::platform {

/// One way of putting draw lists in front of the player.
class Backend {
public:
    virtual ~Backend() = default;

    /// Whether `list` is to be drawn: it differs from the last one, or must be shown `regardless`.
    virtual bool begin_frame(const gfx::DrawList& list, gfx::PixelSize size, bool regardless) = 0;
    /// `rasters` has one for each quad, made with `cached_finish`.
    virtual void draw(const gfx::DrawList& list, std::span<Raster* const> rasters) = 0;
    virtual void present() = 0;
    /// Makes the next frame draw everything.
    virtual void forget_frame() = 0;

    [[nodiscard]] virtual ImageCache::CachedFinish cached_finish() const = 0;
    [[nodiscard]] virtual bool waits_for_display() const = 0;
    /// What was drawn and is not yet presented.
    [[nodiscard]] virtual gfx::Bitmap read_pixels() const = 0;
};

}  // namespace arcade::platform
