#pragma once

#include <nlohmann/json_fwd.hpp>

#include "games/thunder/rules/checkpoint.hpp"

namespace arcade::thunder {

[[nodiscard]] nlohmann::json start_point_of(const Checkpoint& checkpoint);

/// Throws an `std::exception` if `point` makes no sense for `ship`.
[[nodiscard]] Checkpoint checkpoint_in(const nlohmann::json& point, const ShipModel& ship);

}  // namespace arcade::thunder
