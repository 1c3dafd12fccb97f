#include "games/fruit/screens/folder_view.hpp"

namespace arcade::fruit {
namespace {

/// Few, so that pages that have been turned past leave little work behind.
constexpr int most_thumbnails_reading = 4;

FolderView::Thumbnail read_thumbnail(const gfx::PictureCodec& codec, const std::filesystem::path& file) {
    try {
        return gfx::Photo(codec.read(file, thumbnail_bounds));
    } catch (const gfx::PictureError& error) {
        return error.fault();
    }
}

}  // namespace

std::shared_ptr<FolderView> FolderView::open(jobs::Jobs& jobs, const gfx::PictureCodec& codec,
                                             const std::filesystem::path& folder) {
    auto view = std::make_shared<FolderView>(jobs, codec, folder);
    jobs.run([weak = std::weak_ptr(view), folder] {
        return [weak, listing = list_folder(folder)]() mutable {
            const auto self = weak.lock();
            if (!self) return;
            self->listing_ = std::move(listing);
            self->is_listed_ = true;
        };
    });
    return view;
}

const std::filesystem::path& FolderView::path(std::size_t entry) const {
    return entry < folder_count() ? listing_.folders[entry] : listing_.pictures[entry - folder_count()];
}

FolderView::Thumbnail FolderView::thumbnail(std::size_t entry) const {
    const auto found = thumbnails_.find(entry);
    return found == thumbnails_.end() ? Thumbnail{} : found->second;
}

void FolderView::look_at(std::size_t first, std::size_t end) {
    constexpr std::size_t kept_either_side = 40;
    first_ = first;
    end_ = end;
    std::erase_if(thumbnails_, [&](const auto& kept) {
        return kept.first + kept_either_side < first || kept.first >= end + kept_either_side;
    });
    read_more();
}

void FolderView::read_more() {
    for (std::size_t entry = std::max(first_, folder_count());
         entry < end_ && reading_ < most_thumbnails_reading; ++entry) {
        if (thumbnails_.try_emplace(entry).second) read(entry);
    }
}

void FolderView::read(std::size_t entry) {
    ++reading_;
    jobs_.run([weak = weak_from_this(), &codec = codec_, file = path(entry), entry] {
        return [weak, entry, thumbnail = read_thumbnail(codec, file)] {
            const auto self = weak.lock();
            if (!self) return;
            self->thumbnails_[entry] = thumbnail;
            --self->reading_;
            self->read_more();
        };
    });
}

}  // namespace arcade::fruit
