#pragma once

#include <list>
#include <optional>
#include <unordered_map>

#include "platform/fonts.hpp"

namespace arcade::platform {

/// Makes a texture from an image's recipe, and keeps the ones used most lately.
class ImageCache {
public:
    struct Texture {
        Owned<SDL_Texture, SDL_DestroyTexture> handle;
        bool opaque = false;
    };

    ImageCache(SDL_Renderer& renderer, Fonts& fonts) : renderer_(renderer), fonts_(fonts) {}

    /// Valid until the next `trim` or `clear`.
    [[nodiscard]] const Texture& texture(const gfx::Image& image);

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
    const gfx::Bitmap& source_pixels(const gfx::Image& image);
    gfx::Bitmap paint(const gfx::Image& image);
    void charge(Entry& entry, const gfx::Bitmap& bitmap);

    SDL_Renderer& renderer_;
    Fonts& fonts_;
    std::list<Entry> by_recency_;
    std::unordered_map<std::uint64_t, std::list<Entry>::iterator> index_;
    std::uint64_t frame_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace arcade::platform
