#include "platform/image_cache.hpp"

#include "arcade/core/overloaded.hpp"
#include "platform/svg.hpp"

namespace arcade::platform {
namespace {

/// What SDL and the cache keep beside an image's pixels, roughly.
constexpr std::size_t bookkeeping_bytes = 768;

ImageCache::Texture upload(SDL_Renderer& renderer, const gfx::Bitmap& bitmap) {
    const bool opaque =
        std::ranges::all_of(bitmap.pixels(), [](gfx::Color pixel) { return pixel.alpha == 255; });
    // Without an alpha channel, the software renderer copies whole rows. Streaming keeps it from
    // run-length encoding them, which makes partial copies slow.
    SDL_Texture* texture =
        required(SDL_CreateTexture(&renderer, opaque ? Uint32{SDL_PIXELFORMAT_RGB888} : pixel_format,
                                   SDL_TEXTUREACCESS_STREAMING, bitmap.size().width, bitmap.size().height),
                 "make a texture");
    SDL_UpdateTexture(texture, nullptr, bitmap.pixels().data(), pitch_of(bitmap));
    return {Owned<SDL_Texture, SDL_DestroyTexture>(texture), opaque};
}

}  // namespace

const ImageCache::Texture& ImageCache::texture(const gfx::Image& image) {
    Entry& entry = touch(image);
    if (!entry.texture.handle) {
        const gfx::Bitmap bitmap = image.is_unfinished() && !entry.pixels
                                       ? paint(image)
                                       : gfx::finished(source_pixels(image.unfinished()), image.finish);
        entry.texture = upload(renderer_, bitmap);
        charge(entry, bitmap);
    }
    return entry.texture;
}

void ImageCache::trim(std::size_t budget) {
    while (bytes_ > budget && by_recency_.back().used_in != frame_) {
        bytes_ -= by_recency_.back().bytes;
        index_.erase(by_recency_.back().fingerprint);
        by_recency_.pop_back();
    }
    ++frame_;
}

void ImageCache::clear() {
    index_.clear();
    by_recency_.clear();
    bytes_ = 0;
}

ImageCache::Entry& ImageCache::touch(const gfx::Image& image) {
    const auto [slot, is_new] = index_.try_emplace(image.fingerprint());
    if (is_new) {
        slot->second = by_recency_.insert(by_recency_.begin(), {.fingerprint = slot->first});
    } else {
        by_recency_.splice(by_recency_.begin(), by_recency_, slot->second);
    }
    slot->second->used_in = frame_;
    return *slot->second;
}

const gfx::Bitmap& ImageCache::source_pixels(const gfx::Image& image) {
    Entry& entry = touch(image);
    if (!entry.pixels) charge(entry, entry.pixels.emplace(paint(image)));
    return *entry.pixels;
}

gfx::Bitmap ImageCache::paint(const gfx::Image& image) {
    return std::visit(
        Overloaded{[&](const gfx::ArtSource& art) { return rasterise(art, image.size); },
                   [&](const gfx::TextSource& line) { return fonts_.rasterise(line, image.size); },
                   [&](const gfx::PhotoSource& photo) { return gfx::paint_photo(photo, image.size); },
                   [&](const gfx::ShapeSource& shape) { return gfx::paint_shape(shape, image.size); }},
        image.source);
}

void ImageCache::charge(Entry& entry, const gfx::Bitmap& bitmap) {
    const std::size_t bytes = bitmap.pixels().size_bytes() + bookkeeping_bytes;
    entry.bytes += bytes;
    bytes_ += bytes;
}

}  // namespace arcade::platform
