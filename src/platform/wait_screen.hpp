#pragma once

#include <chrono>
#include <optional>

#include "arcade/gfx/draw_list.hpp"

namespace arcade::platform {

/// The progress bar that stands in for a frame whose pictures are slow to paint. It needs none itself.
class WaitScreen {
public:
    explicit WaitScreen(gfx::PixelSize window) : window_(window) {}

    /// What to show after waiting so long, if it is time to show anything. `done` is from 0 to 1.
    [[nodiscard]] std::optional<gfx::DrawList> frame(std::chrono::nanoseconds waited, float done);
    [[nodiscard]] bool was_shown() const { return due_ > patience; }

private:
    static constexpr std::chrono::milliseconds patience{200};

    gfx::PixelSize window_;
    std::chrono::nanoseconds due_ = patience;
};

}  // namespace arcade::platform
