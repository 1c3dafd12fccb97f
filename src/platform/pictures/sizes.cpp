#include "platform/pictures/formats.hpp"

namespace arcade::platform::pictures {

gfx::PixelSize checked_size(std::int64_t width, std::int64_t height, std::int64_t most) {
    // Scaling holds a few rows at 16 bytes a pixel, so a thin picture could be as costly as a huge one.
    constexpr std::int64_t longest_side = 1'000'000;
    require_sound(width > 0 && height > 0);
    if (std::max(width, height) > longest_side || width * height > most) {
        throw gfx::PictureError(gfx::PictureFault::too_many_pixels);
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

gfx::PixelSize size_within(gfx::PixelSize size, gfx::PictureBounds bounds) {
    const auto [shorter, longer] = std::minmax<double>({1.0 * size.width, 1.0 * size.height});
    const double scale = std::min({1.0, bounds.shorter_side / shorter, bounds.longer_side / longer});
    const auto side = [scale](int pixels) {
        return std::max(1, static_cast<int>(std::lround(pixels * scale)));
    };
    return {side(size.width), side(size.height)};
}

gfx::Bitmap scaled(const gfx::RowSource& rows, gfx::PixelSize source, gfx::PixelSize size) {
    if (size != source) return gfx::resampled(rows, source, Box::of_size(gfx::extent_of(source)), size);
    gfx::Bitmap same(size);
    for (int y = 0; y < size.height; ++y) std::ranges::copy(rows(y), &same.at(0, y));
    return same;
}

}  // namespace arcade::platform::pictures
