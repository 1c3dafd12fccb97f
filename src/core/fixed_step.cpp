#include "arcade/core/fixed_step.hpp"

#include <algorithm>

namespace arcade {

int FixedStep::advance(std::chrono::nanoseconds elapsed) {
    owed_ += std::clamp<std::chrono::nanoseconds>(elapsed, {}, longest_frame);
    const auto due = static_cast<int>(owed_ / tick);
    owed_ %= tick;
    return due;
}

float FixedStep::blend() const {
    return static_cast<float>(owed_.count()) / static_cast<float>(tick.count());
}

}  // namespace arcade
