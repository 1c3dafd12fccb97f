#include "platform/software_backend.hpp"

namespace arcade::platform {
namespace {

constexpr Uint32 opaque_format = SDL_PIXELFORMAT_RGB888;

}  // namespace

SoftwareBackend::SoftwareBackend(SDL_Window& window) : window_(window) {
    // X11 takes plain pixels, which SDL would still send through OpenGL. Wayland has no other way in SDL 2.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11")
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

bool SoftwareBackend::begin_frame(const gfx::DrawList& list, gfx::PixelSize size, bool regardless) {
    changed_ = damage_.update(list, size);
    return regardless || !changed_.empty();
}

void SoftwareBackend::draw(const gfx::DrawList& list, std::span<Raster* const> rasters) {
    SDL_Surface& shown = surface();
    const bool is_like_ours = shown.format->format == opaque_format || shown.format->format == pixel_format;
    if (is_like_ours) {
        stand_in_.reset();
    } else if (!stand_in_ || stand_in_->w != shown.w || stand_in_->h != shown.h) {
        stand_in_.reset(required(SDL_ConvertSurfaceFormat(&shown, opaque_format, 0), "draw to the window"));
    }
    const SDL_Surface& target = stand_in_ ? *stand_in_ : shown;
    compositor_.draw(list, rasters, changed_,
                     *pixman_over(target.pixels, {target.w, target.h}, target.pitch));
    for (const gfx::PixelRect region : changed_) {
        SDL_Rect part = to_sdl(intersection(region, {0, 0, shown.w, shown.h}));
        unsent_.push_back(part);
        if (stand_in_) SDL_BlitSurface(stand_in_.get(), &unsent_.back(), &shown, &part);
    }
}

void SoftwareBackend::present() {
    SDL_UpdateWindowSurfaceRects(&window_, unsent_.data(), static_cast<int>(unsent_.size()));
    unsent_.clear();
}

gfx::Bitmap SoftwareBackend::read_pixels() const {
    const SDL_Surface& shown = surface();
    gfx::Bitmap bitmap({shown.w, shown.h});
    SDL_ConvertPixels(shown.w, shown.h, shown.format->format, shown.pixels, shown.pitch, pixel_format,
                      bitmap.pixels().data(), pitch_of(bitmap));
    return bitmap;
}

SDL_Surface& SoftwareBackend::surface() const {
    return *required(SDL_GetWindowSurface(&window_), "draw to the window");
}

gfx::Bitmap draw_to_bitmap(const gfx::DrawList& list, gfx::PixelSize size, Fonts& fonts) {
    gfx::Bitmap bitmap(size);
    ImageCache images(fonts);
    Compositor().draw(list, images.rasters(list, software_finish),
                      std::array{gfx::PixelRect{0, 0, size.width, size.height}},
                      *pixman_over(bitmap.pixels().data(), size, pitch_of(bitmap)));
    return bitmap;
}

}  // namespace arcade::platform
