#pragma once

#include <cstdint>

namespace arcade::snake {

/// What the people's snakes have done over a whole run.
struct Statistics {
    int fruit = 0;
    int turns = 0;
    int cut_offs = 0;
    int longest = 0;
    int boards_cleared = 0;
    int last_board_cleared = 0;
    std::int64_t ticks = 0;  ///< While the snakes were moving.

    void serialize(auto& archive) {
        archive(fruit, turns, cut_offs, longest, boards_cleared, last_board_cleared, ticks);
    }
};

}  // namespace arcade::snake
