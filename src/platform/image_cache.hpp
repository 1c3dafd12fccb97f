#pragma once

#include <unordered_map>

#include "platform/painter.hpp"
#include "platform/raster.hpp"

namespace arcade::platform {

/// Makes a raster from an image's recipe, and keeps those that are pinned or were used most lately.
class ImageCache {
public:
    /// The part of an image's finish that a back end wants done beforehand.
    using CachedFinish = gfx::Finish (*)(const gfx::Image&);

    explicit ImageCache(Fonts& fonts);

    /// Sets workers to paint the large images that `list` shows and that are missing.
    void prepare(const gfx::DrawList& list);
    /// One for each quad, valid until `end_frame` or `clear`. It is null where no image is shown.
    [[nodiscard]] std::span<Raster* const> rasters(const gfx::DrawList& list, CachedFinish cached_finish,
                                                   const Progress& progress = {});
    /// Makes a few of the images that `list` pins, and never waits for a worker.
    void make_ahead(const gfx::DrawList& list, CachedFinish cached_finish);
    /// Over `budget` bytes, it drops the images unused for longest, but none that is pinned or in this frame.
    void end_frame(CachedFinish cached_finish, std::size_t budget);
    void clear();

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    static constexpr std::size_t shortcut_count = 8192;

    struct Entry {
        std::uint64_t used_in = 0;
        Raster raster;
    };

    struct Shortcut {
        std::uint64_t fingerprint = 0;
        Entry* entry = nullptr;
    };

    Raster* find(std::uint64_t fingerprint);
    Raster& keep(std::uint64_t fingerprint, Raster raster);
    Raster& make(const gfx::Image& image, const gfx::Finish& finish, const Progress& progress = {});
    bool order(const gfx::Image& image);
    bool try_to_make(const gfx::Image& image, CachedFinish cached_finish);
    void advance(gfx::Preload& preload, CachedFinish cached_finish);
    void trim(CachedFinish cached_finish, std::size_t coming_bytes);

    Painter painter_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    // A frame looks up thousands of images, and the map would make each wait for memory three times.
    std::vector<Shortcut> shortcuts_{shortcut_count};
    std::vector<std::uint64_t> fingerprints_;
    std::vector<Raster*> rasters_;
    std::vector<gfx::Image> awaited_;                    // Ordered ahead, and not yet collected.
    std::vector<std::shared_ptr<gfx::Preload>> pinned_;  // By the last frame.
    std::uint64_t frame_ = 0;
    int made_ahead_ = 0;  // In this frame.
    std::size_t budget_ = 0;
    std::size_t bytes_ = 0;
    std::size_t bytes_after_trim_ = 0;
};

}  // namespace arcade::platform
