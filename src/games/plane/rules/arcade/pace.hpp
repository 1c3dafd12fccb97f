#pragma once

#include "games/plane/rules/numbers.hpp"
#include "games/shooter/rules/table.hpp"

// How the arcade mode hardens. Distances are field units, times are ticks and speeds are per tick.
namespace arcade::plane::arcade_mode {

using shooter::row_of;

inline constexpr Box field_box = Box::of_size(field_size);

/// The length of a level that has no boss.
inline constexpr int level_ticks = 15 * ticks_per_second;
inline constexpr int levels_per_boss = 5;

[[nodiscard]] constexpr bool has_boss(int level) {
    return level % levels_per_boss == 0;
}

/// What multiplies the speed of enemy shots. It has no limit, so every run ends.
[[nodiscard]] constexpr float shot_haste_at(int level) {
    const auto past = static_cast<float>(level - 1);
    return 1 + 0.03F * past + 0.0004F * past * past;
}

/// What multiplies the speed of enemies.
[[nodiscard]] constexpr float flight_haste_at(int level) {
    return std::min(1 + 0.015F * static_cast<float>(level - 1), 1.5F);
}

/// A wait between waves or volleys that lasts `ticks` at level 1.
[[nodiscard]] constexpr int shortened(int ticks, int level) {
    return std::max(1, ticks * 24 / (23 + level));
}

}  // namespace arcade::plane::arcade_mode
