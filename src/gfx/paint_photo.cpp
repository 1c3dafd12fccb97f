#include "arcade/gfx/bitmap.hpp"
#include "arcade/gfx/resample.hpp"

namespace arcade::gfx {

Bitmap paint_photo(const PhotoSource& source, PixelSize size) {
    const Bitmap& pixels = source.photo.bitmap();
    const Box crop = source.photo.crop();
    const Vec2 shown = extent_of(size);
    const float step = std::min(crop.width / shown.x, crop.height / shown.y);
    Bitmap result = resampled(rows_of(pixels), pixels.size(), Box::around(crop.centre(), shown * step), size);
    if (source.radius == 0) return result;

    const Bitmap mask = paint_shape({.top = white, .bottom = white, .radius = source.radius}, size);
    std::ranges::transform(result.pixels(), mask.pixels(), result.pixels().begin(),
                           [](Color color, Color cover) {
                               color.alpha = static_cast<std::uint8_t>(color.alpha * cover.alpha / 255);
                               return color;
                           });
    return result;
}

}  // namespace arcade::gfx
