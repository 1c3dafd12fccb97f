#include "platform/wait_screen.hpp"

namespace arcade::platform {

std::optional<gfx::DrawList> WaitScreen::frame(std::chrono::nanoseconds waited, float done) {
    // Each showing may wait for the display, which is time lost to painting.
    constexpr std::chrono::milliseconds between_showings{100};
    if (waited < due_) return std::nullopt;
    due_ = waited + between_showings;

    const auto flat = [](std::uint32_t color, gfx::PixelRect place) {
        return gfx::Quad{gfx::rgb(color), place, place};
    };
    const gfx::PixelRect track{window_.width / 3, window_.height / 2, window_.width / 3, window_.height / 90};
    gfx::PixelRect bar = track;
    bar.width = static_cast<int>(done * static_cast<float>(track.width));
    return gfx::DrawList{flat(0x14122b, {0, 0, window_.width, window_.height}), flat(0x3a3660, track),
                         flat(0xffd166, bar)};
}

}  // namespace arcade::platform
