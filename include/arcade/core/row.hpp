#pragma once

#include <cstddef>
#include <iterator>
#include <stdexcept>

namespace arcade {

/// Lets a `serialize` list a pointer into a constant table, as the number of its row:
/// `archive(RowIn{boss_kinds, kind_})`. The pointer may be null.
template <class Table, class Row>
struct RowIn {
    const Table& table;
    const Row*& row;

    void serialize(auto& archive) {
        std::size_t number = row == nullptr ? 0 : static_cast<std::size_t>(row - std::data(table)) + 1;
        archive(number);
        if (number > std::size(table)) throw std::out_of_range("a row is not in its table");
        row = number == 0 ? nullptr : std::data(table) + (number - 1);
    }
};

template <class Table, class Row>
RowIn(const Table&, const Row*&) -> RowIn<Table, Row>;

}  // namespace arcade
