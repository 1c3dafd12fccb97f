#pragma once

#include <array>

#include "store/database.hpp"

// Each step takes a database from the format before it to its own. A released step never changes, and so
// shares no code with the rest of the store.
namespace arcade::store {

void make_format_1(Database& database);
void make_format_2(Database& database);

inline constexpr std::array format_steps{make_format_1, make_format_2};
inline constexpr std::int64_t present_format = std::ssize(format_steps);

}  // namespace arcade::store
