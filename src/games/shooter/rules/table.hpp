#pragma once

#include <cstddef>

namespace arcade::shooter {

/// The row of a table that is indexed by an enumeration.
template <class Table, class Enum>
[[nodiscard]] constexpr auto& row_of(Table& table, Enum key) {
    return table.at(static_cast<std::size_t>(key));
}

}  // namespace arcade::shooter
