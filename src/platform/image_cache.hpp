#pragma once

#include <list>
#include <optional>
#include <unordered_map>

#include "platform/painter.hpp"

namespace arcade::platform {

/// Makes a texture from an image's recipe, and keeps the ones used most lately.
class ImageCache {
public:
    struct Texture {
        Owned<SDL_Texture, SDL_DestroyTexture> handle;
        bool opaque = false;
        gfx::PixelRect
            ink;  ///< The part of the image that is not clear, which is all that the texture holds.
    };

    explicit ImageCache(Fonts& fonts) : painter_(fonts) {}

    /// Sets workers to paint the large images of `list` that are missing.
    void prepare(const gfx::DrawList& list);
    /// One for each quad of the list last prepared, valid until the next call or `clear`. It is null for a
    /// flat colour, and for a quad backstage that is still being painted.
    [[nodiscard]] std::span<const Texture* const> textures(SDL_Renderer& renderer, const gfx::DrawList& list);

    /// Drops the images unused for longest until `budget` bytes hold the rest. Those used since the last
    /// trim always stay, or a frame over budget would make all of them again each time.
    void trim(std::size_t budget);
    void clear();

private:
    struct Entry {
        std::uint64_t fingerprint = 0;
        std::uint64_t used_in = 0;
        std::size_t bytes = 0;
        Texture texture;
        std::optional<gfx::Bitmap> pixels;  // Only for sources that are turned, scaled or tinted.
    };

    Entry& touch(const gfx::Image& image);
    const Texture& make(SDL_Renderer& renderer, const gfx::Image& image);
    bool can_await(const gfx::Image& image);
    void charge(Entry& entry, const gfx::Bitmap& bitmap);

    Painter painter_;
    std::list<Entry> by_recency_;
    std::unordered_map<std::uint64_t, std::list<Entry>::iterator> index_;
    std::vector<const Texture*> textures_;
    std::vector<std::size_t> missing_;  // Places in the list, with those left to workers last.
    std::vector<gfx::Image> awaited_;   // Asked for backstage, and still with the workers.
    std::uint64_t frame_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace arcade::platform
