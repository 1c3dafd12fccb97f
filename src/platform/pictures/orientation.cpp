#include <array>

#include <libexif/exif-data.h>

#include "platform/pictures/formats.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform::pictures {
namespace {

/// What puts a stored picture upright. The mirrors come first.
struct Righting {
    bool mirrors_x;
    bool mirrors_y;
    bool swaps_axes;
};

/// For the EXIF orientations 2 to 8; 1 is upright.
constexpr std::array<Righting, 7> rightings{{
    {true, false, false},
    {true, true, false},
    {false, true, false},
    {false, false, true},
    {false, true, true},
    {true, true, true},
    {true, false, true},
}};

std::size_t orientation_in(std::string_view exif) {
    // libexif wants the heading that a JPEG gives the block, which PNG and WebP leave out.
    constexpr std::string_view heading{"Exif\0\0", 6};
    if (exif.empty()) return 1;
    const std::string block = std::string(exif.starts_with(heading) ? "" : heading).append(exif);
    const Owned<ExifData, exif_data_unref> data(
        exif_data_new_from_data(data_of(block), static_cast<unsigned>(block.size())));
    if (!data) return 1;
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
}

}  // namespace

gfx::Bitmap upright(gfx::Bitmap bitmap, std::string_view exif) {
    const std::size_t orientation = orientation_in(exif);
    if (orientation < 2 || orientation - 2 >= rightings.size()) return bitmap;
    const Righting righting = rightings[orientation - 2];
    const auto [width, height] = bitmap.size();
    gfx::Bitmap result(righting.swaps_axes ? gfx::PixelSize{height, width} : bitmap.size());
    for (int y = 0; y < height; ++y) {
        const int down = righting.mirrors_y ? height - 1 - y : y;
        for (int x = 0; x < width; ++x) {
            const int across = righting.mirrors_x ? width - 1 - x : x;
            (righting.swaps_axes ? result.at(down, across) : result.at(across, down)) = bitmap.at(x, y);
        }
    }
    return result;
}

}  // namespace arcade::platform::pictures
