#include "games/fruit/lobby/import.hpp"

#include <format>
#include <utility>

#include "arcade/lang/language.hpp"
#include "games/fruit/lobby/theme_record.hpp"

namespace arcade::fruit {
namespace {

std::string names_of(PathList files) {
    constexpr std::size_t most_named = 5;
    sort_naturally(files);
    std::string names;
    for (std::size_t index = 0; index < std::min(files.size(), most_named); ++index) {
        names += (index > 0 ? ", " : "") + name_of(files[index]);
    }
    return files.size() > most_named ? std::format("{} (+{})", names, files.size() - most_named) : names;
}

struct Gathered {
    PathList files;
    PathList barren_folders;
};

Gathered gather(const PathList& paths) {
    Gathered found;
    for (const auto& path : paths) {
        if (is_folder(path)) {
            const Listing inside = list_folder(path);
            found.files.insert(found.files.end(), inside.pictures.begin(), inside.pictures.end());
            // One that is shut goes on as a file, to be named among those that could not be opened.
            if (inside.pictures.empty())
                (inside.is_shut ? found.files : found.barren_folders).push_back(path);
        } else if (paths.size() == 1 || !is_litter(path)) {
            found.files.push_back(path);
        }
    }
    return found;
}

}  // namespace

std::string_view phrase_for(gfx::PictureFault fault) {
    using enum gfx::PictureFault;
    switch (fault) {
        case empty: return "themes.fault.empty";
        case damaged: return "themes.fault.damaged";
        case unknown_kind: return "themes.fault.unknown-kind";
        case needs_converting: return "themes.fault.needs-converting";
        case too_many_pixels: return "themes.fault.too-many-pixels";
        case too_many_bytes: return "themes.fault.too-many-bytes";
        case unreadable: break;
    }
    return "themes.fault.unreadable";
}

std::weak_ptr<const Import> Import::begin(jobs::Jobs& jobs, const gfx::PictureCodec& codec, PathList paths,
                                          gfx::PictureBounds bounds, Done done) {
    auto self = std::make_shared<Import>(jobs, codec, bounds, std::move(done));
    jobs.run([self, paths = std::move(paths)] {
        return [self, found = gather(paths)]() mutable {
            self->take_files(std::move(found.files), found.barren_folders);
        };
    });
    return self;
}

Import::Import(jobs::Jobs& jobs, const gfx::PictureCodec& codec, gfx::PictureBounds bounds, Done done)
    : jobs_(jobs), codec_(codec), bounds_(bounds), done_(std::move(done)) {}

float Import::progress() const {
    const std::size_t steps = std::min(files_.size(), level_slots + ended_ - pictures_.size());
    return static_cast<float>(ended_) / static_cast<float>(std::max<std::size_t>(steps, 1));
}

void Import::take_files(PathList files, const PathList& barren_folders) {
    files_ = std::move(files);
    if (files_.size() > 1) bounds_ = level_bounds;
    if (!barren_folders.empty()) remarks_.push_back({"themes.no-pictures-in", names_of(barren_folders)});
    read_more();
}

/// A file that fails gives its place to the next.
void Import::read_more() {
    while (begun_ < files_.size() && pictures_.size() + begun_ - ended_ < level_slots) read(begun_++);
    if (ended_ == begun_) finish();
}

void Import::read(std::size_t index) {
    jobs_.run([self = shared_from_this(), &codec = codec_, file = files_[index], bounds = bounds_,
               index]() -> jobs::Jobs::Completion {
        try {
            gfx::Bitmap bitmap = codec.read(file, bounds);
            const auto bytes = std::make_shared<const std::string>(codec.encode(bitmap));
            return [self, index, picture = Picture{gfx::Photo(std::move(bitmap)), bytes, digest_of(*bytes)}] {
                self->pictures_.emplace(index, picture);
                ++self->ended_;
                self->read_more();
            };
        } catch (const gfx::PictureError& error) {
            return [self, file, fault = error.fault()] {
                self->refused_[fault].push_back(file);
                ++self->ended_;
                self->read_more();
            };
        }
    });
}

void Import::finish() {
    Imported imported{.remarks = std::move(remarks_)};
    for (auto& [index, picture] : std::exchange(pictures_, {}))
        imported.pictures.push_back(std::move(picture));
    for (const auto& [fault, files] : refused_)
        imported.remarks.push_back({phrase_for(fault), names_of(files)});
    if (begun_ < files_.size()) {
        imported.remarks.push_back(
            {"themes.left-over", lang::number(static_cast<std::int64_t>(files_.size() - begun_))});
    }
    // A worker may be the last to let go of this, and must not be the one to destroy what `done_` holds.
    std::exchange(done_, {})(std::move(imported));
}

}  // namespace arcade::fruit
