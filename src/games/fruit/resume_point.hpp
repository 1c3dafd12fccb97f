#pragma once

#include <string>

#include "games/fruit/rules/rules.hpp"

namespace arcade::fruit {

/// The run as it stands, in JSON.
[[nodiscard]] std::string resume_point_of(const Rules& rules);

/// A fresh run, or the one that `options` resumes. Throws if its resume point makes no sense.
[[nodiscard]] Setup setup_of(const RunOptions& options);

}  // namespace arcade::fruit
