#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "games/brick/rules/level.hpp"

// The text format of LBreakout2 and LBreakoutHD, which docs/level-sets.md describes.
namespace arcade::brick {

inline constexpr std::size_t most_set_bytes = std::size_t{16} << 20U;
inline constexpr std::size_t most_levels = 20'000;
inline constexpr std::size_t longest_name = 80;  ///< In characters; the rest is dropped.

/// Why a file gave no levels.
struct Refusal {
    enum class Cause : std::uint8_t {
        unreadable,
        too_large,
        too_many_levels,
        not_a_set,
        cut_off,
        expected_level,
        expected_bricks,
        expected_bonus,
        too_few_rows,
    };

    Cause cause;
    std::size_t line = 0;  ///< From 1; 0 if it is about the whole file.
};

using Parsed = std::variant<std::vector<Level>, Refusal>;

/// One level or more, from any bytes, in time proportional to their number.
[[nodiscard]] Parsed parse_levels(std::string_view text);

/// Whether `start`, the first bytes of a file, are how a set begins.
[[nodiscard]] bool begins_like_a_set(std::string_view start);

}  // namespace arcade::brick
