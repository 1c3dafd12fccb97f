#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Names that hold across machines, so that data files can be merged.
namespace arcade {

/// Names a run, a player or a theme. It is above 0.
using Id = std::int64_t;
[[nodiscard]] Id new_id();

/// Names `bytes` by their content, in 16 hexadecimal digits.
[[nodiscard]] std::string hash_of(std::string_view bytes);

}  // namespace arcade
