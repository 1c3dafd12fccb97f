#include "platform/art/filling.hpp"

#include <agg_rasterizer_scanline_aa_nogamma.h>

namespace arcade::platform::art {
namespace {

using Rasteriser = agg::rasterizer_scanline_aa_nogamma<>;

/// What AGG takes for a scanline. It paints each run as it comes, in place of collecting them.
class RowPainter {
public:
    RowPainter(const Brush& brush, std::span<gfx::Color> row, int y) : brush_(brush), row_(row), y_(y) {}

    void add_cell(int x, unsigned cover) { add_span(x, 1, cover); }
    void add_span(int x, unsigned count, unsigned cover) {
        const std::span<gfx::Color> rest = row_.subspan(static_cast<std::size_t>(x));
        brush_.paint(rest.first(std::min<std::size_t>(count, rest.size())), x, y_,
                     static_cast<std::uint8_t>(cover));
    }

    /// Never none, or AGG would go on to the next row.
    static unsigned num_spans() { return 1; }
    static void reset_spans() {}
    static void finalize(int /*y*/) {}

private:
    const Brush& brush_;
    std::span<gfx::Color> row_;
    int y_;
};

void fill_layer(const Layer& layer, gfx::Band band, Rasteriser& rasteriser) {
    rasteriser.reset();
    rasteriser.filling_rule(layer.is_even_odd ? agg::fill_even_odd : agg::fill_non_zero);
    for (const Contour& contour : layer.contours) {
        if (contour.bottom < band.top || contour.top >= band.bottom) continue;
        rasteriser.move_to(contour.corners.back().x, contour.corners.back().y);
        for (const agg::point_i corner : contour.corners) rasteriser.line_to(corner.x, corner.y);
    }
    if (!rasteriser.rewind_scanlines()) return;
    for (int y = std::max(rasteriser.min_y(), band.top); y <= std::min(rasteriser.max_y(), band.bottom - 1);
         ++y) {
        RowPainter painter(layer.brush, band.bitmap->row(y), y);
        rasteriser.navigate_scanline(y);
        rasteriser.sweep_scanline(painter);
    }
}

}  // namespace

void fill(std::span<const Layer> layers, gfx::Band band) {
    Rasteriser rasteriser;
    rasteriser.clip_box(0, band.top, band.bitmap->size().width, band.bottom);
    for (const Layer& layer : layers) fill_layer(layer, band, rasteriser);
}

}  // namespace arcade::platform::art
