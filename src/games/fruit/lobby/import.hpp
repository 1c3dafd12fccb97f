#pragma once

#include <map>

#include "arcade/jobs/jobs.hpp"
#include "games/fruit/lobby/files.hpp"
#include "games/fruit/lobby/own_theme.hpp"

namespace arcade::fruit {

/// Something to tell the player: a phrase, and what fills its `{}`.
struct Remark {
    std::string_view key;
    std::string value;
};

[[nodiscard]] std::string_view phrase_for(gfx::PictureFault fault);

struct Imported {
    Pictures pictures;            ///< In the order given, and a folder's in natural order.
    std::vector<Remark> remarks;  ///< On all that was not taken.
};

/// Reads the first `level_slots` usable pictures of some files and folders, through jobs.
class Import : public std::enable_shared_from_this<Import> {
public:
    using Done = std::function<void(Imported)>;

    /// A lone picture is read to `bounds`, and several to `level_bounds`. It lives until it has called
    /// `done`.
    static std::weak_ptr<const Import> begin(jobs::Jobs& jobs, const gfx::PictureCodec& codec, PathList paths,
                                             gfx::PictureBounds bounds, Done done);

    Import(jobs::Jobs& jobs, const gfx::PictureCodec& codec, gfx::PictureBounds bounds, Done done);

    /// From 0 to 1.
    [[nodiscard]] float progress() const;

private:
    void take_files(PathList files, const PathList& barren_folders);
    void read_more();
    void read(std::size_t index);
    void finish();

    jobs::Jobs& jobs_;
    const gfx::PictureCodec& codec_;
    gfx::PictureBounds bounds_;
    Done done_;
    PathList files_;
    std::size_t begun_ = 0;
    std::size_t ended_ = 0;
    std::map<std::size_t, Picture> pictures_;  ///< By their place in `files_`.
    std::map<gfx::PictureFault, PathList> refused_;
    std::vector<Remark> remarks_;
};

}  // namespace arcade::fruit
