#include "platform/atlas.hpp"

#include <bit>

#include "arcade/gfx/resample.hpp"

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>

namespace arcade::platform {
namespace {

constexpr int least_atlas_side = 2048;
constexpr int most_atlas_side = 4096;
/// Clear texels round each raster, so that filtering takes in nothing of its neighbours.
constexpr int gutter = 1;

const gfx::Color* row_of_ink(const Raster& raster, int row) {
    const gfx::Bitmap& bitmap = raster.bitmap();
    return bitmap.pixels().data() + std::ptrdiff_t{raster.ink().y + row} * bitmap.size().width +
           raster.ink().x;
}

}  // namespace

Atlas::Atlas(SDL_Renderer& renderer, std::function<void()> before_emptying)
    : renderer_(renderer), before_emptying_(std::move(before_emptying)) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    largest_side_ = std::min({most_atlas_side, info.max_texture_width, info.max_texture_height});
}

void Atlas::grow_for(gfx::PixelSize window) {
    const auto longest = static_cast<unsigned>(std::max({window.width, window.height, least_atlas_side}));
    const int side = std::min(static_cast<int>(std::bit_ceil(longest)), largest_side_);
    if (side <= side_) return;
    side_ = side;
    texture_ = make_texture({side, side});
    start_again();
}

Atlas::Slot Atlas::slot_of(Raster& raster) {
    Raster::Upload& upload = raster.upload();
    const gfx::PixelSize size{raster.ink().width, raster.ink().height};
    if (upload.packing != packing_ && !upload.own_texture) {
        if (std::max(size.width, size.height) <= side_ / 2 &&
            size.width * size.height <= side_ * side_ / 32) {
            pack(raster);
        } else {
            upload.own_texture = make_texture(size);
            SDL_UpdateTexture(upload.own_texture.get(), nullptr, row_of_ink(raster, 0),
                              pitch_of(raster.bitmap()));
        }
    }
    if (upload.own_texture) {
        const Vec2 extent = gfx::extent_of(size);
        return {.texture = upload.own_texture.get(), .texel = {1 / extent.x, 1 / extent.y}};
    }
    return {texture_.get(), upload.corner, Vec2{1, 1} / static_cast<float>(side_), gutter / 2.F};
}

Atlas::Texture Atlas::make_texture(gfx::PixelSize size) const {
    Texture texture(required(
        SDL_CreateTexture(&renderer_, pixel_format, SDL_TEXTUREACCESS_STATIC, size.width, size.height),
        "make a texture"));
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    // For premultiplied colours. One whose alpha is nought is thereby added, in the same call as the rest.
    SDL_SetTextureBlendMode(
        texture.get(), SDL_ComposeCustomBlendMode(
                           SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                           SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD));
    return texture;
}

void Atlas::start_again() {
    skyline_.resize(static_cast<std::size_t>(side_));
    stbrp_init_target(&packer_, side_, side_, skyline_.data(), side_);
    ++packing_;
}

void Atlas::pack(Raster& raster) {
    const gfx::PixelRect ink = raster.ink();
    gfx::Bitmap framed({ink.width + 2 * gutter, ink.height + 2 * gutter});
    for (int row = 0; row < ink.height; ++row)
        std::copy_n(row_of_ink(raster, row), ink.width, &framed.at(gutter, gutter + row));

    stbrp_rect room{.w = framed.size().width, .h = framed.size().height};
    while (stbrp_pack_rects(&packer_, &room, 1) == 0) {
        before_emptying_();
        start_again();
    }
    const SDL_Rect place{room.x, room.y, room.w, room.h};
    SDL_UpdateTexture(texture_.get(), &place, framed.pixels().data(), pitch_of(framed));
    raster.upload().packing = packing_;
    raster.upload().corner = gfx::extent_of({room.x + gutter, room.y + gutter});
}

}  // namespace arcade::platform
