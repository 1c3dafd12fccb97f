#pragma once

#include <vector>

#include <pixman.h>

#include "platform/sdl.hpp"

namespace arcade::platform {

using PixmanImage = Owned<pixman_image_t, pixman_image_unref>;

/// Pixman's view of pixels in the layout of `gfx::Color`, whose rows are `pitch` bytes apart.
[[nodiscard]] PixmanImage pixman_over(void* pixels, gfx::PixelSize size, int pitch);
/// An endless image of one colour, which is premultiplied already.
[[nodiscard]] PixmanImage pixman_solid(gfx::Color color);

/// A premultiplied `color` at `opacity`.
[[nodiscard]] constexpr gfx::Color faded(gfx::Color color, std::uint8_t opacity) {
    const auto times = [opacity](unsigned value) {
        return static_cast<std::uint8_t>((value * opacity + 127) / 255);
    };
    return {times(color.blue), times(color.green), times(color.red), times(color.alpha)};
}

/// `color` at `opacity`, with its alpha multiplied into the other channels.
[[nodiscard]] constexpr gfx::Color premultiplied(gfx::Color color, std::uint8_t opacity = 255) {
    if (color == gfx::white) return {opacity, opacity, opacity, opacity};  // As nearly every quad's tint is.
    return faded(color.with_alpha(1), faded(color, opacity).alpha);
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
    /// Its alpha alone, made at first need.
    [[nodiscard]] pixman_image_t* coverage();
    /// The part that is not clear, and at least one pixel.
    [[nodiscard]] gfx::PixelRect ink() const { return ink_; }
    /// Calls `visit` with rectangles that hold all the ink in `part`, and not much of what is clear.
    void for_each_inked(gfx::PixelRect part, auto visit) const {
        if (patches_.empty()) return visit(part);
        const auto bottom = [](gfx::PixelRect patch) { return patch.y + patch.height; };
        for (auto patch = std::ranges::upper_bound(patches_, part.y, {}, bottom);
             patch != patches_.end() && patch->y < bottom(part); ++patch) {
            if (const gfx::PixelRect common = intersection(*patch, part); !common.empty()) visit(common);
        }
    }
    [[nodiscard]] bool is_opaque() const { return is_opaque_; }
    [[nodiscard]] gfx::Color middle_of_row(int y) const { return bitmap_.at(bitmap_.size().width / 2, y); }
    [[nodiscard]] bool has_opaque_middle() const { return has_opaque_middle_; }
    [[nodiscard]] Upload& upload() { return upload_; }

private:
    void find_ink();

    gfx::PixelRect ink_;
    bool is_opaque_ = false;
    bool has_opaque_middle_ = false;
    Upload upload_;
    std::vector<gfx::PixelRect> patches_;  // In rows, top first. None, unless it is large and largely clear.
    gfx::Bitmap bitmap_;
    PixmanImage pixman_ = pixman_over(bitmap_.pixels().data(), bitmap_.size(), pitch_of(bitmap_));
    PixmanImage coverage_;
};

}  // namespace arcade::platform
