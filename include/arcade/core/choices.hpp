#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <optional>

#include "arcade/core/run.hpp"

// Reading choices, which have been on a disk or a command line and may hold anything.
namespace arcade {

[[nodiscard]] inline std::string chosen(const Choices& choices, std::string_view option,
                                        std::string_view otherwise = {}) {
    const auto found = choices.find(std::string(option));
    return found == choices.end() ? std::string(otherwise) : found->second;
}

/// The row of `table` whose `id` is the option's value, or else the row numbered `otherwise`.
template <class Table>
[[nodiscard]] const auto& chosen_row(const Table& table, const Choices& choices, std::string_view option,
                                     std::size_t otherwise = 0) {
    const auto row = std::ranges::find(table, chosen(choices, option), &Table::value_type::id);
    return row == table.end() ? table.at(otherwise) : *row;
}

/// The whole of `text` as a number from `least` to `most`, if it is one.
template <std::integral Number>
[[nodiscard]] std::optional<Number> number_in(std::string_view text, Number least, Number most) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most)
        return {};
    return number;
}

}  // namespace arcade
