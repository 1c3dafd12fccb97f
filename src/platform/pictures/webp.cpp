#include <webp/decode.h>
#include <webp/demux.h>

#include "platform/pictures/formats.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform::pictures {
namespace {

/// libwebp scales as it decodes, by averaging areas with weight for alpha, and so never holds a whole photo.
gfx::Bitmap decode_webp_frame(WebPData frame, gfx::PictureBounds bounds) {
    WebPDecoderConfig config;
    require_sound(WebPInitDecoderConfig(&config) != 0 &&
                  WebPGetFeatures(frame.bytes, frame.size, &config.input) == VP8_STATUS_OK);
    const gfx::PixelSize size = checked_size(config.input.width, config.input.height);
    gfx::Bitmap bitmap(size_within(size, bounds));
    config.options.use_scaling = bitmap.size() != size ? 1 : 0;
    config.options.scaled_width = bitmap.size().width;
    config.options.scaled_height = bitmap.size().height;
    config.output.colorspace = MODE_BGRA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = {data_of(bitmap.pixels()), pitch_of(bitmap), bitmap.pixels().size_bytes()};
    require_sound(WebPDecode(frame.bytes, frame.size, &config) == VP8_STATUS_OK);
    return bitmap;
}

}  // namespace

gfx::Bitmap decode_webp(std::string_view bytes, gfx::PictureBounds bounds) {
    const WebPData data{data_of(bytes), bytes.size()};
    const Owned<WebPDemuxer, WebPDemuxDelete> parts(WebPDemux(&data));
    WebPIterator first{};
    require_sound(parts && WebPDemuxGetFrame(parts.get(), 1, &first) != 0);
    WebPChunkIterator exif{};
    WebPDemuxGetChunk(parts.get(), "EXIF", 1, &exif);
    return upright(decode_webp_frame(first.fragment, bounds), bytes_at(exif.chunk.bytes, exif.chunk.size));
}

}  // namespace arcade::platform::pictures
