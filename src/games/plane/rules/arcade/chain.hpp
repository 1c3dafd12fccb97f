#pragma once

#include <algorithm>

namespace arcade::plane::arcade_mode {

/// Kills in quick succession, which multiply every score.
struct Chain {
    static constexpr int window = 100;  ///< Ticks in which the next kill must come.
    static constexpr int kills_per_step = 10;
    static constexpr int top_multiplier = 8;

    int kills = 0;
    int ticks_left = 0;

    [[nodiscard]] constexpr int multiplier() const {
        return std::min(1 + kills / kills_per_step, top_multiplier);
    }

    constexpr void extend() {
        ++kills;
        ticks_left = window;
    }

    /// A hit that does not kill keeps a chain alive, so that tough enemies do not break it.
    constexpr void sustain() {
        if (kills > 0) ticks_left = std::max(ticks_left, window / 2);
    }

    void serialize(auto& archive) { archive(kills, ticks_left); }
};

}  // namespace arcade::plane::arcade_mode
