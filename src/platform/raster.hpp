#pragma once

#include <pixman.h>

#include "platform/sdl.hpp"

namespace arcade::platform {

using PixmanImage = Owned<pixman_image_t, pixman_image_unref>;

/// Pixman's view of pixels in the layout of `gfx::Color`, whose rows are `pitch` bytes apart.
[[nodiscard]] PixmanImage pixman_over(void* pixels, gfx::PixelSize size, int pitch);
/// An endless image of one colour, which is premultiplied already.
[[nodiscard]] PixmanImage pixman_solid(gfx::Color color);

/// `color` at `opacity`, with its alpha multiplied into the other channels.
[[nodiscard]] constexpr gfx::Color premultiplied(gfx::Color color, std::uint8_t opacity = 255) {
    const auto times = [](unsigned a, unsigned b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    const std::uint8_t alpha = times(color.alpha, opacity);
    return {times(color.blue, alpha), times(color.green, alpha), times(color.red, alpha), alpha};
}

/// An image's pixels as both back ends draw them: premultiplied, so that filtering leaves no fringe.
class Raster {
public:
    /// The graphics card's copy, which `Atlas` looks after.
    struct Upload {
        Owned<SDL_Texture, SDL_DestroyTexture> own_texture;
        std::uint64_t packing = 0;  ///< The filling of the atlas in which `corner` holds.
        Vec2 corner;
    };

    /// `painted` is premultiplied already, as `Painter` gives it.
    explicit Raster(gfx::Bitmap painted);
    /// `source` scaled, turned, tinted and flashed.
    Raster(const Raster& source, const gfx::Finish& finish);

    [[nodiscard]] const gfx::Bitmap& bitmap() const { return bitmap_; }
    [[nodiscard]] pixman_image_t* pixman() const { return pixman_.get(); }
    /// The part that is not clear, and at least one pixel.
    [[nodiscard]] gfx::PixelRect ink() const { return ink_; }
    [[nodiscard]] bool is_opaque() const { return is_opaque_; }
    [[nodiscard]] Upload& upload() { return upload_; }

private:
    void survey();

    gfx::PixelRect ink_;
    bool is_opaque_ = false;
    Upload upload_;
    gfx::Bitmap bitmap_;
    PixmanImage pixman_ = pixman_over(bitmap_.pixels().data(), bitmap_.size(), pitch_of(bitmap_));
};

}  // namespace arcade::platform
