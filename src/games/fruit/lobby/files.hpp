#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Finding pictures among the player's files. Any thread may call these, and none throws.
namespace arcade::fruit {

using PathList = std::vector<std::filesystem::path>;

/// What a folder holds, each in natural order, without hidden files or files that are not pictures.
struct Listing {
    PathList folders;
    PathList pictures;
    bool is_shut = false;  ///< It is gone, or the system does not let us look in.
};

[[nodiscard]] Listing list_folder(const std::filesystem::path& folder);

/// By its extension or else by its first bytes. It may still be of a kind that we can't read.
[[nodiscard]] bool looks_like_picture(const std::filesystem::path& file);

/// Whether it is one of the files that operating systems strew about.
[[nodiscard]] bool is_litter(const std::filesystem::path& file);

[[nodiscard]] bool is_folder(const std::filesystem::path& path);

/// By name, in any letter case, with 2 before 10.
void sort_naturally(PathList& paths);

/// The last part of `path` as valid UTF-8, with its middle left out if it has more than `most` characters.
[[nodiscard]] std::string name_of(const std::filesystem::path& path, std::size_t most = 60);

}  // namespace arcade::fruit
