#pragma once

#include <cstddef>

#include "arcade/core/geometry.hpp"

namespace arcade::thunder {

inline constexpr Box field_box{0, 0, 480, 800};

/// How far the ground moves down the field each tick.
inline constexpr float scroll_speed = 1;

/// The row of a table that is indexed by an enumeration.
template <class Table, class Enum>
[[nodiscard]] constexpr auto& row_of(Table& table, Enum key) {
    return table.at(static_cast<std::size_t>(key));
}

}  // namespace arcade::thunder
