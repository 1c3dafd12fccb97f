#include "arcade/gfx/bitmap.hpp"

namespace arcade::gfx {

Bitmap paint_photo(const PhotoSource& source, PixelSize size) {
    const Bitmap& pixels = source.photo.bitmap();
    const Box crop = source.photo.crop();
    const Vec2 shown{static_cast<float>(size.width), static_cast<float>(size.height)};
    const float step = std::min(crop.width / shown.x, crop.height / shown.y);
    const Vec2 corner = crop.centre() - shown * (step / 2);
    Bitmap result = paint_shape({.top = white, .bottom = white, .radius = source.radius}, size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec2 from =
                corner + Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * step;
            Color color = pixels.at(std::clamp(static_cast<int>(from.x), 0, pixels.size().width - 1),
                                    std::clamp(static_cast<int>(from.y), 0, pixels.size().height - 1));
            color.alpha = static_cast<std::uint8_t>(color.alpha * result.at(x, y).alpha / 255);
            result.at(x, y) = color;
        }
    }
    return result;
}

}  // namespace arcade::gfx
