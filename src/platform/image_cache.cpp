#include "platform/image_cache.hpp"

namespace arcade::platform {
namespace {

/// What SDL and the cache keep beside an image's pixels, roughly.
constexpr std::size_t bookkeeping_bytes = 768;
/// Few, so that a progress bar which counts what it has sent backstage stays true.
constexpr std::size_t most_awaited = 8;

gfx::PixelRect ink_of(const gfx::Bitmap& bitmap) {
    const auto [width, height] = bitmap.size();
    int left = width;
    int right = 0;
    int top = height;
    int bottom = 0;
    for (int y = 0; y < height; ++y) {
        int first = 0;
        while (first < width && bitmap.at(first, y).alpha == 0) ++first;
        if (first == width) continue;
        int end = width;
        while (bitmap.at(end - 1, y).alpha == 0) --end;
        left = std::min(left, first);
        right = std::max(right, end);
        top = std::min(top, y);
        bottom = y + 1;
    }
    // A texture needs at least one pixel.
    return bottom == 0 ? gfx::PixelRect{0, 0, 1, 1} : gfx::PixelRect{left, top, right - left, bottom - top};
}

ImageCache::Texture upload(SDL_Renderer& renderer, const gfx::Bitmap& bitmap) {
    const bool opaque =
        std::ranges::all_of(bitmap.pixels(), [](gfx::Color pixel) { return pixel.alpha == 255; });
    // Without an alpha channel, the software renderer copies whole rows. Streaming keeps it from
    // run-length encoding them, which makes partial copies slow.
    // An odd width keeps it from copying past the processor's cache, which slows all that is blended on top.
    const gfx::PixelRect ink = ink_of(bitmap);
    const SDL_Rect whole{0, 0, ink.width, ink.height};
    SDL_Texture* texture =
        required(SDL_CreateTexture(&renderer, opaque ? Uint32{SDL_PIXELFORMAT_RGB888} : pixel_format,
                                   SDL_TEXTUREACCESS_STREAMING, whole.w | 1, whole.h),
                 "make a texture");
    SDL_UpdateTexture(texture, &whole,
                      bitmap.pixels().data() + std::ptrdiff_t{ink.y} * bitmap.size().width + ink.x,
                      pitch_of(bitmap));
    return {Owned<SDL_Texture, SDL_DestroyTexture>(texture), opaque, ink};
}

}  // namespace

void ImageCache::prepare(const gfx::DrawList& list) {
    textures_.assign(list.size(), nullptr);
    missing_.clear();
    std::vector<std::size_t> ordered;
    for (std::size_t place = 0; place < list.size(); ++place) {
        const auto* image = std::get_if<gfx::Image>(&list[place].paint);
        if (image == nullptr) continue;
        if (const Texture& kept = touch(*image).texture; kept.handle) {
            textures_[place] = &kept;
            continue;
        }
        const gfx::Image source = image->unfinished();
        (!touch(source).pixels && painter_.order(source) ? ordered : missing_).push_back(place);
    }
    missing_.insert(missing_.end(), ordered.begin(), ordered.end());
}

std::span<const ImageCache::Texture* const> ImageCache::textures(SDL_Renderer& renderer,
                                                                 const gfx::DrawList& list) {
    for (const std::size_t place : missing_) {
        const auto& image = std::get<gfx::Image>(list[place].paint);
        if (!list[place].visible.empty() || !can_await(image)) textures_[place] = &make(renderer, image);
    }
    std::erase_if(awaited_, [&](const gfx::Image& image) {
        if (painter_.is_working_on(image.unfinished())) return false;
        make(renderer, image);
        return true;
    });
    painter_.end_frame();
    return textures_;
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

const ImageCache::Texture& ImageCache::make(SDL_Renderer& renderer, const gfx::Image& image) {
    Entry& entry = touch(image);
    if (entry.texture.handle) return entry.texture;
    Entry& source = touch(image.unfinished());
    if (!source.pixels && !image.is_unfinished())
        charge(source, source.pixels.emplace(painter_.paint(image.unfinished())));
    const gfx::Bitmap bitmap =
        source.pixels ? gfx::finished(*source.pixels, image.finish) : painter_.paint(image);
    entry.texture = upload(renderer, bitmap);
    charge(entry, bitmap);
    return entry.texture;
}

bool ImageCache::can_await(const gfx::Image& image) {
    if (std::ranges::count(awaited_, image.fingerprint(), &gfx::Image::fingerprint) > 0) return true;
    if (awaited_.size() == most_awaited || !painter_.is_working_on(image.unfinished())) return false;
    awaited_.push_back(image);
    return true;
}

void ImageCache::charge(Entry& entry, const gfx::Bitmap& bitmap) {
    const std::size_t bytes = bitmap.pixels().size_bytes() + bookkeeping_bytes;
    entry.bytes += bytes;
    bytes_ += bytes;
}

}  // namespace arcade::platform
