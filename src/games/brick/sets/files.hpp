#pragma once

#include <filesystem>
#include <memory>

#include "arcade/core/run.hpp"
#include "games/brick/sets/parser.hpp"

namespace arcade::brick {

using SharedSet = std::shared_ptr<const LevelSet>;

/// The value of the option `set` for our own. Any other set has its fingerprint.
inline constexpr std::string_view our_set_id = "arcade";

/// Our 40 levels.
[[nodiscard]] const SharedSet& our_set();

[[nodiscard]] std::string chosen_set_id(const Choices& choices);
/// The set that a run's choices name. Null unless that is ours, or the spec has its text.
[[nodiscard]] SharedSet set_held_by(const RunSpec& spec);

/// A file's bytes, unless they can't be read or are too many for a set.
[[nodiscard]] std::variant<std::string, Refusal> read_set_file(const std::filesystem::path& file);

/// Judges by the first lines alone.
[[nodiscard]] bool is_set_file(const std::filesystem::path& file);

/// Where LBreakoutHD and LBreakout2 keep their sets: the player's own, then the system's.
[[nodiscard]] std::vector<std::filesystem::path> usual_set_folders();

/// Sixteen hex digits that depend on the levels alone, and not on how their file is named or spaced.
[[nodiscard]] std::string fingerprint_of(const std::vector<Level>& levels);

}  // namespace arcade::brick
