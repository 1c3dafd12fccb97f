#pragma once

#include <nlohmann/json_fwd.hpp>

#include "games/brick/rules/levels.hpp"

namespace arcade::brick {

/// The index of the level that `choices` start at, which is 0 unless they name one of `count`.
[[nodiscard]] std::size_t first_level(const Choices& choices, std::size_t count);

[[nodiscard]] nlohmann::json start_point_of(const Checkpoint& checkpoint);
/// Throws unless `start_point` is one for `set`.
[[nodiscard]] Checkpoint checkpoint_from(const std::string& start_point, const LevelSet& set);

}  // namespace arcade::brick
