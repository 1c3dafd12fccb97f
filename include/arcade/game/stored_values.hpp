#pragma once

#include <charconv>
#include <optional>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "arcade/core/run.hpp"

// Reading choices and resume points, which have been on a disk or a command line and may hold anything.
namespace arcade::game {

[[nodiscard]] inline std::string chosen(const Choices& choices, const std::string& option,
                                        std::string_view otherwise = {}) {
    const auto found = choices.find(option);
    return found == choices.end() ? std::string(otherwise) : found->second;
}

/// The row of `table` whose `id` is the option's value, or else the row numbered `otherwise`.
template <class Table>
[[nodiscard]] auto chosen_row(const Table& table, const Choices& choices, const std::string& option,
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

/// Throws unless the resume point has a whole number from `least` to `most` under `key`.
template <std::integral Number>
Number resumed_number(const nlohmann::json& point, const std::string& key, Number least, Number most) {
    const std::optional<Number> number = number_in(point.at(key).dump(), least, most);
    if (!number) throw std::out_of_range("a resume point with a wrong " + key);
    return *number;
}

}  // namespace arcade::game
