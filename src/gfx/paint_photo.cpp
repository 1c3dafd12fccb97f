#include "arcade/gfx/bands.hpp"
#include "arcade/gfx/resample.hpp"

namespace arcade::gfx {
namespace {

void round_corners(Band band, const Bitmap& mask) {
    for (int y = band.top; y < band.bottom; ++y) {
        const std::span<Color> row = band.bitmap->row(y);
        std::ranges::transform(row, mask.row(y), row.begin(), [](Color color, Color cover) {
            color.alpha = static_cast<std::uint8_t>(color.alpha * cover.alpha / 255);
            return color;
        });
    }
}

}  // namespace

BandPainter band_painter(const PhotoSource& source, PixelSize size) {
    const Box crop = source.photo.crop();
    const Vec2 shown = extent_of(size);
    const Box part =
        Box::around(crop.centre(), shown * std::min(crop.width / shown.x, crop.height / shown.y));
    Bitmap mask = paint_shape({.top = white, .bottom = white, .radius = source.radius},
                              source.radius > 0 ? size : PixelSize{});
    return [source, part, mask = std::move(mask)](Band band) {
        const Bitmap& pixels = source.photo.bitmap();
        resample(rows_of(pixels), pixels.size(), part, band);
        if (source.radius > 0) round_corners(band, mask);
    };
}

}  // namespace arcade::gfx
