#pragma once

#include "arcade/gfx/draw_list.hpp"
#include "platform/art/brush.hpp"

namespace arcade::platform::art {

/// One closed polygon, in AGG's 256ths of a pixel.
struct Contour {
    std::vector<agg::point_i> corners;
    int top = 0;     ///< The first row of pixels that it touches.
    int bottom = 0;  ///< The last.
};

/// A figure's fill or its stroke.
struct Layer {
    std::vector<Contour> contours;
    bool is_even_odd = false;
    Brush brush;
};

/// What shows of `drawing` in a picture of `size`, back to front.
[[nodiscard]] std::vector<Layer> trace(const Drawing& drawing, gfx::Fit fit, gfx::PixelSize size);

}  // namespace arcade::platform::art
