#include "platform/svg.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

#include "platform/sdl.hpp"

namespace arcade::platform {
namespace {

/// SDL_image's reader looks for "yMid" with a small y, and without it aligns to the top.
std::string_view aspect_rule(gfx::Fit fit) {
    switch (fit) {
        case gfx::Fit::contain: return "xMidYMid yMid meet";
        case gfx::Fit::cover: return "xMidYMid yMid slice";
        case gfx::Fit::stretch: break;
    }
    return "none";
}

}  // namespace

gfx::Bitmap rasterise(const gfx::ArtSource& art, gfx::PixelSize size) {
    // The size goes on the root element, since SDL_image's own scaling can only keep the shape.
    std::string svg(art.svg->bytes);
    svg.insert(svg.find('>', svg.find("<svg")),
               fmt::format(R"( width="{}" height="{}" preserveAspectRatio="{}")", size.width, size.height,
                           aspect_rule(art.fit)));
    const Surface drawn(required(IMG_LoadTyped_RW(reader_of(svg), SDL_TRUE, "SVG"), art.svg->name));
    gfx::Bitmap bitmap(size);
    SDL_SetSurfaceBlendMode(drawn.get(), SDL_BLENDMODE_NONE);
    SDL_BlitSurface(drawn.get(), nullptr, surface_over(bitmap).get(), nullptr);
    return bitmap;
}

}  // namespace arcade::platform
