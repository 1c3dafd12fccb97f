#pragma once

#include <functional>

#include <stb/stb_rect_pack.h>

#include "platform/raster.hpp"

namespace arcade::platform {

/// Keeps rasters on the graphics card: the small ones side by side in one texture, so that they can be drawn
/// in one call, and each large one in its own. When the shared texture is full, it starts again.
class Atlas {
public:
    /// Where a raster's ink is.
    struct Slot {
        SDL_Texture* texture = nullptr;
        Vec2 corner;       ///< In texels.
        Vec2 texel;        ///< The size of one, as a share of the texture's.
        float margin = 0;  ///< How far beyond the ink it may be sampled, which smooths a turned edge.

        /// A point in texels, as a vertex has it. SDL refuses one that rounding has left outside the texture.
        [[nodiscard]] SDL_FPoint coordinates(Vec2 point) const {
            return {std::min(point.x * texel.x, 1.F), std::min(point.y * texel.y, 1.F)};
        }
    };

    /// `before_emptying` must draw whatever still relies on the slots given so far.
    Atlas(SDL_Renderer& renderer, std::function<void()> before_emptying);

    /// Grows to suit the window, since pictures grow with it.
    void grow_for(gfx::PixelSize window);
    [[nodiscard]] Slot slot_of(Raster& raster);

private:
    using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

    [[nodiscard]] Texture make_texture(gfx::PixelSize size) const;
    void start_again();
    void pack(Raster& raster);

    SDL_Renderer& renderer_;
    std::function<void()> before_emptying_;
    int largest_side_ = 0;
    int side_ = 0;
    Texture texture_;
    stbrp_context packer_{};
    std::vector<stbrp_node> skyline_;
    std::uint64_t packing_ = 0;
};

}  // namespace arcade::platform
