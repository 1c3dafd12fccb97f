#include "app/stopwatch.hpp"

#include <algorithm>
#include <format>

namespace arcade::app {

void Stopwatch::count_frame(Clock::duration length) {
    ++frames_;
    in_frames_ += length;
    worst_frame_ = std::max(worst_frame_, length);
}

std::string Stopwatch::lap() {
    const auto ms = [](std::chrono::duration<double, std::milli> time) { return time.count(); };
    std::string line = std::format(R"({{"ms":{:.1f},"frames":{},"mean_ms":{:.2f},"worst_ms":{:.1f}}})",
                                   ms(Clock::now() - start_), frames_, ms(in_frames_) / std::max(frames_, 1),
                                   ms(worst_frame_));
    *this = {};
    return line;
}

}  // namespace arcade::app
