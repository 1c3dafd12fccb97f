#include "arcade/sound/limiter.hpp"

#include <cmath>

namespace arcade::sound {

void restore_and_limit(std::span<std::int16_t> samples) {
    constexpr int knee = 22000;
    constexpr int above_knee = 10000;
    for (std::int16_t& sample : samples) {
        int level = std::abs(sample * headroom);
        if (const int excess = level - knee; excess > 0)
            level = knee + above_knee * excess / (excess + above_knee);
        sample = static_cast<std::int16_t>(sample < 0 ? -level : level);
    }
}

}  // namespace arcade::sound
