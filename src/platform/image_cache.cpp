#include "platform/image_cache.hpp"

#include <unordered_set>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace arcade::platform {
namespace {

/// What pixman and the cache keep beside an image's pixels, roughly.
constexpr std::size_t bookkeeping_bytes = 512;
constexpr int most_made_ahead_in_a_frame = 2;
/// Few, so that an image which a frame needs now does not queue behind a whole stage's.
constexpr std::size_t most_ordered_ahead = 3;

std::size_t bytes_of(gfx::PixelSize size) {
    return sizeof(gfx::Color) * static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height) +
           bookkeeping_bytes;
}

const gfx::Image* shown_image(const gfx::Quad& quad) {
    return quad.visible.empty() ? nullptr : std::get_if<gfx::Image>(&quad.paint);
}

}  // namespace

ImageCache::ImageCache(Fonts& fonts) : painter_(fonts) {
#ifdef __GLIBC__
    // Left to itself, glibc raises this to 32 MiB, and then keeps the memory of the images that are dropped.
    constexpr int least_block_given_back = 1 << 17;
    mallopt(M_MMAP_THRESHOLD, least_block_given_back);
#endif
}

void ImageCache::prepare(const gfx::DrawList& list) {
    for (const gfx::Quad& quad : list) {
        if (const gfx::Image* image = shown_image(quad)) order(*image);
    }
}

std::span<Raster* const> ImageCache::rasters(const gfx::DrawList& list, CachedFinish cached_finish,
                                             const Progress& progress) {
    rasters_.assign(list.size(), nullptr);
    // In a pass of their own, so that the look-ups below wait for memory side by side.
    fingerprints_.clear();
    for (const gfx::Quad& quad : list) {
        const gfx::Image* image = shown_image(quad);
        fingerprints_.push_back(image != nullptr ? image->fingerprint(cached_finish(*image)) : 0);
    }
    std::vector<std::size_t> missing;
    std::vector<std::size_t> ordered;
    for (std::size_t place = 0; place < list.size(); ++place) {
        const gfx::Image* image = shown_image(list[place]);
        if (image == nullptr) continue;
        rasters_[place] = find(fingerprints_[place]);
        if (rasters_[place] == nullptr) (order(*image) ? ordered : missing).push_back(place);
    }
    // The small ones are painted here while the workers are at the large ones.
    missing.insert(missing.end(), ordered.begin(), ordered.end());
    // A new screen's large images take the place of the last one's, and do not first pile on top of them.
    std::unordered_set<std::uint64_t> counted;
    std::size_t coming_bytes = 0;
    for (const std::size_t place : ordered) {
        if (counted.insert(fingerprints_[place]).second)
            coming_bytes += bytes_of(shown_image(list[place])->size);
    }
    if (coming_bytes > 0) trim(cached_finish, coming_bytes);
    const auto work_for = [&](std::size_t place) {
        return static_cast<float>(bytes_of(shown_image(list[place])->size));
    };
    float all_work = 0;
    for (const std::size_t place : missing) all_work += work_for(place);
    for (float work_done = 0; const std::size_t place : missing) {
        const auto& image = std::get<gfx::Image>(list[place].paint);
        rasters_[place] = &make(image, cached_finish(image), [&](float share) {
            if (progress) progress((work_done + share * work_for(place)) / all_work);
        });
        work_done += work_for(place);
    }
    return rasters_;
}

void ImageCache::make_ahead(const gfx::DrawList& list, CachedFinish cached_finish) {
    made_ahead_ = 0;
    const auto pinned_before = std::exchange(pinned_, {});
    for (const gfx::Quad& quad : list) {
        const auto* preload = std::get_if<std::shared_ptr<gfx::Preload>>(&quad.paint);
        if (preload == nullptr) continue;
        if (!std::ranges::contains(pinned_before, *preload)) (*preload)->made = 0;
        advance(*pinned_.emplace_back(*preload), cached_finish);
    }
    // What nobody asks for any longer is collected too, or the painter would hold it for ever.
    for (const gfx::Image& image : std::exchange(awaited_, {})) try_to_make(image, cached_finish);
    painter_.end_frame();
}

void ImageCache::end_frame(CachedFinish cached_finish, std::size_t budget) {
    budget_ = budget;
    trim(cached_finish, 0);
    ++frame_;
}

void ImageCache::clear() {
    entries_.clear();
    std::ranges::fill(shortcuts_, Shortcut{});
    pinned_.clear();
    bytes_ = bytes_after_trim_ = 0;
}

Raster* ImageCache::find(std::uint64_t fingerprint) {
    Shortcut& shortcut = shortcuts_[fingerprint % shortcut_count];
    if (shortcut.fingerprint != fingerprint || shortcut.entry == nullptr) {
        const auto found = entries_.find(fingerprint);
        if (found == entries_.end()) return nullptr;
        shortcut = {fingerprint, &found->second};
    }
    shortcut.entry->used_in = frame_;
    return &shortcut.entry->raster;
}

Raster& ImageCache::keep(std::uint64_t fingerprint, Raster raster) {
    bytes_ += bytes_of(raster.bitmap().size());
    return entries_.emplace(fingerprint, Entry{frame_, std::move(raster)}).first->second.raster;
}

Raster& ImageCache::make(const gfx::Image& image, const gfx::Finish& finish, const Progress& progress) {
    const std::uint64_t fingerprint = image.fingerprint(finish);
    if (Raster* kept = find(fingerprint)) return *kept;
    if (finish == image.no_finish())
        return keep(fingerprint, Raster(painter_.paint(image.unfinished(), progress)));
    return keep(fingerprint, Raster(make(image, image.no_finish(), progress), finish));
}

/// Whether the image's source is missing, and left to the workers.
bool ImageCache::order(const gfx::Image& image) {
    return find(image.fingerprint(image.no_finish())) == nullptr && painter_.order(image.unfinished());
}

/// Whether it is there now. If not, it is on its way.
bool ImageCache::try_to_make(const gfx::Image& image, CachedFinish cached_finish) {
    if (find(image.fingerprint(cached_finish(image))) != nullptr) return true;
    const bool is_with_workers = order(image) && painter_.is_working_on(image.unfinished());
    if (!is_with_workers && made_ahead_ < most_made_ahead_in_a_frame) {
        ++made_ahead_;
        make(image, cached_finish(image));
        return true;
    }
    const auto is_same = [&](const gfx::Image& other) { return other.fingerprint() == image.fingerprint(); };
    if (std::ranges::none_of(awaited_, is_same)) awaited_.push_back(image);
    return false;
}

void ImageCache::advance(gfx::Preload& preload, CachedFinish cached_finish) {
    std::size_t unmade = 0;
    for (std::size_t next = preload.made; next < preload.images.size() && unmade < most_ordered_ahead;
         ++next) {
        if (!try_to_make(preload.images[next], cached_finish)) ++unmade;
        if (unmade == 0) preload.made = next + 1;
    }
}

/// It makes room for an eighth of the budget at a time, so that few frames pay for the sorting.
void ImageCache::trim(CachedFinish cached_finish, std::size_t coming_bytes) {
    const std::size_t room = budget_ / 8;
    if (bytes_ + coming_bytes <= std::max(budget_, bytes_after_trim_ + room)) return;
    for (const auto& preload : pinned_) {
        for (const gfx::Image& image : preload->images) find(image.fingerprint(cached_finish(image)));
    }
    std::vector<std::pair<std::uint64_t, std::uint64_t>> by_age;
    by_age.reserve(entries_.size());
    for (const auto& [fingerprint, entry] : entries_) by_age.emplace_back(entry.used_in, fingerprint);
    std::ranges::sort(by_age);
    for (const auto& [used_in, fingerprint] : by_age) {
        if (bytes_ + coming_bytes <= budget_ - room || used_in == frame_) break;
        shortcuts_[fingerprint % shortcut_count] = {};
        bytes_ -= bytes_of(entries_.extract(fingerprint).mapped().raster.bitmap().size());
    }
    bytes_after_trim_ = bytes_ + coming_bytes;
}

}  // namespace arcade::platform
