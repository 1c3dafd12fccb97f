#pragma once

#include <array>
#include <string_view>

namespace arcade::brick {

struct Difficulty {
    std::string_view id;
    int lives;
    float paddle_width;
    float first_speed;  ///< Of a new ball, which gains a little with each return.
    float top_speed;
};

inline constexpr auto difficulties = std::to_array<Difficulty>({
    {"easy", 5, 104, 3.6F, 4.8F},
    {"normal", 4, 84, 4.4F, 6},
    {"hard", 3, 66, 5.2F, 7.2F},
});
inline constexpr std::size_t usual_difficulty_row = 1;
inline constexpr Difficulty usual_difficulty = difficulties[usual_difficulty_row];

}  // namespace arcade::brick
