#pragma once

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "arcade/core/choices.hpp"

// Reading start points, which have been on a disk and may hold anything. Each throws an `std::exception` for
// a value that is missing, of another type or out of range.
namespace arcade::game {

/// No run comes near it, and no sum of two overflows.
inline constexpr Score highest_score = Score{1} << 60U;

template <class Number>
    requires std::integral<Number> || std::floating_point<Number>
[[nodiscard]] Number stored_number(const nlohmann::json& point, const std::string& key, Number least,
                                   Number most) {
    if constexpr (std::integral<Number>) {
        if (const auto number = number_in(point.at(key).dump(), least, most)) return *number;
    } else {
        const auto number = point.at(key).get<double>();
        if (number >= least && number <= most) return static_cast<Number>(number);
    }
    throw std::out_of_range("a start point with a wrong " + key);
}

}  // namespace arcade::game
