#pragma once

#include <span>

#include "arcade/gfx/draw_list.hpp"

namespace arcade::gfx {

/// Finds what changed between one frame's draw list and the next, so that views may draw everything
/// every frame and still layers cost nothing.
class Damage {
public:
    /// Rectangles, none overlapping, that cover every pixel where `list` differs from the last one.
    std::span<const PixelRect> update(const DrawList& list, PixelSize window);

    /// Makes the next update cover the whole window.
    void reset() { window_ = {}; }

private:
    void add_run(PixelRect run);

    PixelSize window_;
    std::vector<std::uint64_t> tiles_;
    std::vector<std::uint64_t> last_tiles_;
    std::vector<PixelRect> changed_;
};

}  // namespace arcade::gfx
