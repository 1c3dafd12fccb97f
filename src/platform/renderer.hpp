#pragma once

#include <chrono>

#include "platform/backend.hpp"

namespace arcade::platform {

/// Picks SDL's accelerated renderer where there is a real GPU, and our software back end elsewhere, where
/// OpenGL on the CPU would cost several times as much. Call it before starting SDL's video.
void choose_render_driver(bool headless);

/// The least time to leave between frames on a display that reports `refresh_rate`.
[[nodiscard]] std::chrono::nanoseconds shortest_frame(int refresh_rate, bool waits_for_display);

/// Draws draw lists in a window, with the back end that suits the machine.
class Renderer {
public:
    /// The graphics driver starts with the first frame, while that frame's images are being painted.
    Renderer(SDL_Window& window, Fonts& fonts) : window_(window), images_(fonts) {}

    /// Whether anything differs from the last frame. If nothing does, nothing is drawn unless `regardless`.
    bool draw(const gfx::DrawList& list, bool regardless);
    /// These two follow a `draw` that returned true.
    void present() { backend_->present(); }
    [[nodiscard]] gfx::Bitmap read_pixels() const { return backend_->read_pixels(); }

    /// Makes the next frame draw everything.
    void forget_frame();
    void forget_images();
    /// For when the graphics card has lost all that it held.
    void restart();

    [[nodiscard]] gfx::PixelSize size() const;
    [[nodiscard]] bool waits_for_display() const { return backend_ && backend_->waits_for_display(); }

private:
    [[nodiscard]] std::span<Raster* const> rasters_for(const gfx::DrawList& list, gfx::PixelSize window);

    SDL_Window& window_;
    std::unique_ptr<Backend> backend_;
    ImageCache images_;  // After the back end, whose textures it holds.
};

}  // namespace arcade::platform
