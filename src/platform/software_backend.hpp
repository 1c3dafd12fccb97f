#pragma once

#include "arcade/gfx/damage.hpp"
#include "platform/backend.hpp"
#include "platform/compositor.hpp"

namespace arcade::platform {

/// Draws into the window's own pixels. They keep the last frame, so only what changed is drawn and sent.
class SoftwareBackend final : public Backend {
public:
    explicit SoftwareBackend(SDL_Window& window);

    bool begin_frame(const gfx::DrawList& list, gfx::PixelSize size, bool regardless) override;
    void draw(const gfx::DrawList& list, std::span<Raster* const> rasters) override;
    void present() override;
    void forget_frame() override { damage_.reset(); }

    [[nodiscard]] ImageCache::CachedFinish cached_finish() const override { return software_finish; }
    [[nodiscard]] bool waits_for_display() const override { return false; }
    [[nodiscard]] gfx::Bitmap read_pixels() const override;

private:
    [[nodiscard]] SDL_Surface& surface() const;

    SDL_Window& window_;
    gfx::Damage damage_;
    Compositor compositor_;
    std::span<const gfx::PixelRect> changed_;
    std::vector<SDL_Rect> unsent_;
    Surface stand_in_;  // Drawn on in place of a window whose pixels are laid out otherwise than ours.
};

/// Draws `list` out of sight.
[[nodiscard]] gfx::Bitmap draw_to_bitmap(const gfx::DrawList& list, gfx::PixelSize size, Fonts& fonts);

}  // namespace arcade::platform
