#pragma once

#include <filesystem>
#include <memory>

#include "games/brick/sets/parser.hpp"

namespace arcade::brick {

using SharedSet = std::shared_ptr<const LevelSet>;

/// Our 40 levels.
[[nodiscard]] const SharedSet& our_set();

/// A file's bytes, unless they can't be read or are too many for a set.
[[nodiscard]] std::variant<std::string, Refusal> read_set_file(const std::filesystem::path& file);

/// Judges by the first lines alone.
[[nodiscard]] bool is_set_file(const std::filesystem::path& file);

/// Where LBreakoutHD and LBreakout2 keep their sets: the player's own, then the system's.
[[nodiscard]] std::vector<std::filesystem::path> usual_set_folders();

/// Sixteen hex digits that depend on the levels alone, and not on how their file is named or spaced.
[[nodiscard]] std::string fingerprint_of(const std::vector<Level>& levels);

[[nodiscard]] std::string utf8_of(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path path_of(std::string_view utf8);

}  // namespace arcade::brick
