#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

#include "arcade/core/geometry.hpp"

namespace arcade::fruit {

/// The inside of the box, which is the whole field.
inline constexpr Box crate{0, 0, 480, 800};
inline constexpr float warning_line = 173;

/// The levels that fruit climb by merging, counted from 1. Making the last one wins.
struct Ladder {
    std::string_view mode;
    int levels;
    int highest_drop;
    float base_percent;  ///< A radius is `base_percent + percent_per_level * level` of the crate's width.
    float percent_per_level;

    [[nodiscard]] constexpr float radius(int level) const {
        return (base_percent + percent_per_level * static_cast<float>(level)) * crate.width / 100;
    }
    [[nodiscard]] constexpr bool shrinks() const { return percent_per_level < 0; }
};

inline constexpr auto ladders = std::to_array<Ladder>({
    {.mode = "classic", .levels = 11, .highest_drop = 5, .base_percent = 2, .percent_per_level = 2},
    {.mode = "reverse", .levels = 11, .highest_drop = 5, .base_percent = 16, .percent_per_level = -1},
    {.mode = "small", .levels = 9, .highest_drop = 1, .base_percent = 2, .percent_per_level = 2.75F},
    {.mode = "big", .levels = 9, .highest_drop = 1, .base_percent = 25, .percent_per_level = -2},
});
inline constexpr Ladder classic = ladders.front();

/// Throws `std::invalid_argument` if there is no such mode.
[[nodiscard]] constexpr Ladder ladder_of(std::string_view mode) {
    for (const Ladder& ladder : ladders) {
        if (ladder.mode == mode) return ladder;
    }
    throw std::invalid_argument("fruit has no such mode");
}

/// The nearest place to `x` at which a fruit of `radius` is clear of both walls.
[[nodiscard]] constexpr float between_walls(float x, float radius) {
    return std::clamp(x, crate.x + radius, crate.right() - radius);
}

}  // namespace arcade::fruit
