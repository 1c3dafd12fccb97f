#pragma once

#include <chrono>
#include <string>

namespace arcade::app {

/// Real time, for the script's `stopwatch` line.
class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;

    void count_frame(Clock::duration length);
    /// One line of JSON about the time since the last lap.
    [[nodiscard]] std::string lap();

private:
    Clock::time_point start_ = Clock::now();
    Clock::duration in_frames_{};
    Clock::duration worst_frame_{};
    int frames_ = 0;
};

}  // namespace arcade::app
