#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace arcade::thunder {

enum class Difficulty : std::uint8_t { easy, normal, hard, insane };

inline constexpr auto difficulty_names =
    std::to_array<std::string_view>({"easy", "normal", "hard", "insane"});

}  // namespace arcade::thunder
