#pragma once

#include "arcade/gfx/damage.hpp"
#include "platform/image_cache.hpp"

namespace arcade::platform {

/// Picks SDL's accelerated renderer where there is a real GPU, and its software one elsewhere, where
/// OpenGL on the CPU would cost several times as much. Call it before starting SDL's video.
void choose_render_driver(bool headless);

/// Draws draw lists. The software renderer keeps its last frame, so there only what changed is drawn.
class Renderer {
public:
    /// The graphics driver starts with the first frame, while that frame's images are being painted.
    Renderer(SDL_Window& window, Fonts& fonts) : window_(&window), images_(fonts) {}
    Renderer(SDL_Surface& surface, Fonts& fonts);

    /// Whether anything differs from the last frame. If nothing does, nothing is drawn unless `regardless`.
    bool draw(const gfx::DrawList& list, bool regardless);
    void present() { SDL_RenderPresent(renderer_.get()); }
    [[nodiscard]] gfx::Bitmap read_pixels() const;

    /// Makes the next frame draw everything.
    void forget_frame() { damage_.reset(); }
    void forget_images();

    [[nodiscard]] gfx::PixelSize size() const;
    [[nodiscard]] bool waits_for_display() const { return !software_; }

private:
    void draw_region(const gfx::DrawList& list, gfx::PixelRect region);
    void draw_part(const gfx::Quad& quad, const ImageCache::Texture* texture, gfx::PixelRect part);

    SDL_Window* window_ = nullptr;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    bool software_ = true;
    ImageCache images_;
    gfx::Damage damage_;
    std::span<const ImageCache::Texture* const> textures_;
    std::vector<gfx::PixelRect> inked_;  // Where each quad changes the window.
    std::vector<std::size_t> opaque_;    // The places in the list of those that hide what is behind them.
};

}  // namespace arcade::platform
