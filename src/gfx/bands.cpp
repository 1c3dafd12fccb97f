#include "arcade/gfx/bands.hpp"

namespace arcade::gfx {
namespace {

int band_height(PixelSize size) {
    constexpr int pixels_in_a_band = 128 * 1024;
    return 1 + pixels_in_a_band / std::max(size.width, 1);
}

}  // namespace

int band_count(PixelSize size) {
    return size.width > 0 ? (size.height + band_height(size) - 1) / band_height(size) : 0;
}

Band band_of(Bitmap& bitmap, int index) {
    const int height = band_height(bitmap.size());
    return {&bitmap, index * height, std::min((index + 1) * height, bitmap.size().height)};
}

Bitmap painted(const BandPainter& painter, PixelSize size) {
    Bitmap bitmap(size);
    for (int index = 0; index < band_count(size); ++index) painter(band_of(bitmap, index));
    return bitmap;
}

}  // namespace arcade::gfx
