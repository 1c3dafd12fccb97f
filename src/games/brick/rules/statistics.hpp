#pragma once

#include <cstdint>

#include "games/brick/rules/bonuses.hpp"

namespace arcade::brick {

/// What a run has done. In `classic`, a wall counts as a level.
struct Statistics {
    int bricks = 0;
    int bonuses = 0;
    int cleared = 0;   ///< Levels with something to break, and not skipped.
    int flawless = 0;  ///< Of those, the ones that cost no life.
    int longest_chain = 0;
    int most_balls = 0;
    int passed = 0;  ///< The number of the last level left behind.
    std::int64_t ticks = 0;
    std::array<bool, bonus_kinds.size()> has_caught{};  ///< By row of `bonus_kinds`.

    void serialize(auto& archive) {
        archive(bricks, bonuses, cleared, flawless, longest_chain, most_balls, passed, ticks, has_caught);
    }
};

}  // namespace arcade::brick
