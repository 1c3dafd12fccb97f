#pragma once

#include <chrono>

#include "arcade/core/run.hpp"

namespace arcade {

/// Turns frames of any length into whole ticks. It counts in integers, so no time is lost to rounding.
class FixedStep {
public:
    /// The most that one frame catches up; the rest of a stall is dropped.
    static constexpr std::chrono::milliseconds longest_frame{100};

    /// How many ticks are due after a frame that took `elapsed`.
    int advance(std::chrono::nanoseconds elapsed);

    /// How far the present lies between the last tick and the next, 0 to 1.
    [[nodiscard]] float blend() const;

private:
    /// Both a nanosecond and a tick are whole numbers of these.
    using Fine = std::chrono::duration<std::int64_t, std::ratio<1, std::nano::den * ticks_per_second>>;
    static constexpr Fine tick{std::nano::den};

    // Starting mid-tick keeps a 60 Hz display's jitter from giving some frames no tick and others two.
    Fine owed_ = tick / 2;
};

}  // namespace arcade
