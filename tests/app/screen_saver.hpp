#pragma once

#include <string>

namespace arcade::testing {

/// Sets the X server's own saver to start after a second with no input, and says whether it does within
/// `seconds`.
[[nodiscard]] bool screen_saver_starts(const std::string& display_name, int seconds);

}  // namespace arcade::testing
