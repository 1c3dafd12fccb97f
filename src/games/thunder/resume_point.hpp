#pragma once

#include <string>

#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {

/// The run's last checkpoint, as JSON.
[[nodiscard]] std::string resume_point_of(const Campaign& rules);

/// The checkpoint that `options` resume from, if any. Throws an `std::exception` if it makes no sense.
[[nodiscard]] std::optional<Checkpoint> checkpoint_in(const RunOptions& options);

}  // namespace arcade::thunder
