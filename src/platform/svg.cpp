#include "platform/svg.hpp"

#include "platform/art/filling.hpp"

namespace arcade::platform {

gfx::BandPainter band_painter(const gfx::ArtSource& art, gfx::PixelSize size) {
    return [layers = art::trace(art::read_svg(art.svg->bytes), art.fit, size)](gfx::Band band) {
        art::fill(layers, band);
    };
}

gfx::Bitmap rasterise(const gfx::ArtSource& art, gfx::PixelSize size) {
    gfx::Bitmap bitmap = gfx::painted(band_painter(art, size), size);
    art::straighten(bitmap.pixels());
    return bitmap;
}

}  // namespace arcade::platform
