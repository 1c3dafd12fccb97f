#pragma once

#include <map>
#include <variant>

#include "arcade/jobs/jobs.hpp"
#include "games/fruit/lobby/files.hpp"
#include "games/fruit/lobby/own_theme.hpp"

namespace arcade::fruit {

/// One folder's contents, found through a job, and thumbnails of only those pictures that are in view.
class FolderView : public std::enable_shared_from_this<FolderView> {
public:
    /// Still being read; or read; or why it can't be.
    using Thumbnail = std::variant<std::monostate, gfx::Photo, gfx::PictureFault>;

    [[nodiscard]] static std::shared_ptr<FolderView> open(jobs::Jobs& jobs, const gfx::PictureCodec& codec,
                                                          const std::filesystem::path& folder);

    FolderView(jobs::Jobs& jobs, const gfx::PictureCodec& codec, std::filesystem::path folder)
        : jobs_(jobs), codec_(codec), folder_(std::move(folder)) {}

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] bool is_listed() const { return is_listed_; }
    [[nodiscard]] bool is_shut() const { return listing_.is_shut; }

    /// Entries are numbered with the folders first.
    [[nodiscard]] std::size_t size() const { return folder_count() + listing_.pictures.size(); }
    [[nodiscard]] std::size_t folder_count() const { return listing_.folders.size(); }
    [[nodiscard]] const std::filesystem::path& path(std::size_t entry) const;
    [[nodiscard]] Thumbnail thumbnail(std::size_t entry) const;

    /// Says which entries are in view.
    void look_at(std::size_t first, std::size_t end);

private:
    void read_more();
    void read(std::size_t entry);

    jobs::Jobs& jobs_;
    const gfx::PictureCodec& codec_;
    std::filesystem::path folder_;
    Listing listing_;
    bool is_listed_ = false;
    std::size_t first_ = 0;
    std::size_t end_ = 0;
    std::map<std::size_t, Thumbnail> thumbnails_;
    int reading_ = 0;
};

}  // namespace arcade::fruit
