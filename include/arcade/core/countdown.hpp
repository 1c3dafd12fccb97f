#pragma once

namespace arcade {

/// Takes a tick off a countdown that is running, and says whether that ended it.
[[nodiscard]] constexpr bool runs_out(int& ticks_left) {
    if (ticks_left <= 0) return false;
    return --ticks_left == 0;
}

}  // namespace arcade
