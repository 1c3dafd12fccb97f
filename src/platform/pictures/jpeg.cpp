#include <cstdio>
#include <cstdlib>

// jpeglib.h needs <cstdio> before it, and jerror.h needs jpeglib.h.
#include <jpeglib.h>
// Only the names of its messages.
#include <jerror.h>

#include "platform/pictures/formats.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform::pictures {
namespace {

[[noreturn]] void escape_from_jpeg(j_common_ptr state) {
    std::longjmp(*static_cast<std::jmp_buf*>(state->client_data), 1);
}

/// libjpeg only warns of lost data, and would go on to fill the rest with grey.
void judge_jpeg_warning(j_common_ptr state, int level) {
    const int code = state->err->msg_code;
    const bool lost_data = code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                           code == JWRN_MUST_RESYNC;
    if (level < 0 && lost_data) escape_from_jpeg(state);
}

/// libjpeg's state for reading or writing, with its failures led to `escape`.
template <class State>
struct JpegSession {
    JpegSession() {
        state.err = jpeg_std_error(&errors);
        state.client_data = &escape;
        errors.error_exit = escape_from_jpeg;
        errors.emit_message = judge_jpeg_warning;
    }
    ~JpegSession() { jpeg_destroy(reinterpret_cast<j_common_ptr>(&state)); }
    JpegSession(const JpegSession&) = delete;
    JpegSession& operator=(const JpegSession&) = delete;

    State state{};
    jpeg_error_mgr errors{};
    std::jmp_buf escape{};
};

std::string_view exif_of(const jpeg_decompress_struct& jpeg) {
    for (const auto* marker = jpeg.marker_list; marker != nullptr; marker = marker->next) {
        const std::string_view block = bytes_at(marker->data, marker->data_length);
        if (block.starts_with("Exif")) return block;
    }
    return {};
}

/// Has the decoder halve the picture as often as leaves it no smaller than `wanted`.
void reduce_toward(jpeg_decompress_struct& jpeg, gfx::PixelSize full, gfx::PixelSize wanted) {
    int divisor = 8;
    while (full.width / divisor < wanted.width || full.height / divisor < wanted.height) divisor /= 2;
    jpeg.scale_num = 1;
    jpeg.scale_denom = static_cast<unsigned>(divisor);
}

/// The pixel's four bytes are cyan, magenta, yellow and black. Adobe's files hold 255 for no ink.
gfx::Color color_of_inks(gfx::Color inks, bool is_adobe) {
    const auto light = [is_adobe](int ink) { return is_adobe ? ink : 255 - ink; };
    const auto channel = [&](int ink) {
        return static_cast<std::uint8_t>(light(ink) * light(inks.alpha) / 255);
    };
    return {.blue = channel(inks.red), .green = channel(inks.green), .red = channel(inks.blue), .alpha = 255};
}

}  // namespace

gfx::Bitmap decode_jpeg(std::string_view bytes, gfx::PictureBounds bounds) {
    JpegSession<jpeg_decompress_struct> session;
    jpeg_decompress_struct& jpeg = session.state;
    guarded(session.escape, [&] {
        jpeg_create_decompress(&jpeg);
        jpeg_mem_src(&jpeg, data_of(bytes), static_cast<unsigned long>(bytes.size()));
        jpeg_save_markers(&jpeg, JPEG_APP0 + 1, 0xffff);
        jpeg_read_header(&jpeg, TRUE);
    });
    const gfx::PixelSize full = checked_size(jpeg.image_width, jpeg.image_height, most_jpeg_pixels);
    const gfx::PixelSize wanted = size_within(full, bounds);
    reduce_toward(jpeg, full, wanted);
    if (jpeg.out_color_space != JCS_CMYK) jpeg.out_color_space = JCS_EXT_BGRA;
    guarded(session.escape, [&] { jpeg_start_decompress(&jpeg); });

    std::vector<gfx::Color> row(jpeg.output_width);
    const auto next_row = [&](int /*y*/) {
        JSAMPROW start = data_of(row);
        guarded(session.escape, [&] { jpeg_read_scanlines(&jpeg, &start, 1); });
        if (jpeg.out_color_space == JCS_CMYK) {
            for (gfx::Color& pixel : row) pixel = color_of_inks(pixel, jpeg.saw_Adobe_marker != 0);
        }
        return std::span<const gfx::Color>(row);
    };
    const gfx::PixelSize reduced{static_cast<int>(jpeg.output_width), static_cast<int>(jpeg.output_height)};
    return upright(scaled(next_row, reduced, wanted), exif_of(jpeg));
}

std::string encode_jpeg(const gfx::Bitmap& bitmap) {
    constexpr int quality = 90;
    JpegSession<jpeg_compress_struct> session;
    jpeg_compress_struct& jpeg = session.state;
    std::vector<gfx::Color> row(static_cast<std::size_t>(bitmap.size().width));
    const gfx::RowSource rows = gfx::rows_of(bitmap);
    unsigned char* written = nullptr;
    unsigned long size = 0;
    guarded(session.escape, [&] {
        jpeg_create_compress(&jpeg);
        jpeg_mem_dest(&jpeg, &written, &size);
        jpeg.image_width = static_cast<JDIMENSION>(bitmap.size().width);
        jpeg.image_height = static_cast<JDIMENSION>(bitmap.size().height);
        jpeg.input_components = sizeof(gfx::Color);
        jpeg.in_color_space = JCS_EXT_BGRA;
        jpeg_set_defaults(&jpeg);
        jpeg_set_quality(&jpeg, quality, TRUE);
        jpeg_start_compress(&jpeg, TRUE);
        JSAMPROW start = data_of(row);
        for (int y = 0; y < bitmap.size().height; ++y) {
            std::ranges::copy(rows(y), row.begin());
            jpeg_write_scanlines(&jpeg, &start, 1);
        }
        jpeg_finish_compress(&jpeg);
    });
    const Owned<unsigned char, std::free> owner(written);
    return std::string(bytes_at(written, size));
}

}  // namespace arcade::platform::pictures
