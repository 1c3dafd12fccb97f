#pragma once

#include <span>

#include "platform/art/drawing.hpp"

namespace arcade::platform::art {

/// Lays one ink over runs of pixels, whose colours it takes and leaves multiplied by their alpha.
class Brush {
public:
    /// `placing` leads from the space of the ink's figure to pixels.
    Brush(const Ink& ink, const agg::trans_affine& placing);

    /// `run` begins at `x` in row `y`. The shape covers all of its pixels alike, 255 being wholly.
    void paint(std::span<gfx::Color> run, int x, int y, std::uint8_t cover) const;

private:
    void paint_gradient(std::span<gfx::Color> run, int x, int y, std::uint8_t cover) const;

    std::vector<std::uint32_t> shades_;  // One for a flat colour.
    bool is_opaque_ = false;
    bool is_radial_ = false;
    // Where the first pixel lies in the gradient's space, and the steps to its neighbours, in shades.
    Vec2 origin_;
    Vec2 across_;
    Vec2 down_;
};

[[nodiscard]] bool is_opaque(std::span<const gfx::Color> pixels);
[[nodiscard]] bool is_clear(std::span<const gfx::Color> pixels);

void premultiply(std::span<gfx::Color> pixels);
/// Takes alpha back out of the colours.
void straighten(std::span<gfx::Color> pixels);

}  // namespace arcade::platform::art
