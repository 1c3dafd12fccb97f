#include <png.h>

#include "platform/pictures/formats.hpp"

namespace arcade::platform::pictures {
namespace {

/// Reads any colour type and depth as rows of `gfx::Color`.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : unread_(bytes) {}
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    gfx::PixelSize read_header() {
        guarded(escape_, [this] {
            png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                          [](png_structp, png_const_charp) {});
            info_ = png_create_info_struct(png_);
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_set_read_fn(png_, this, supply);
            png_read_info(png_, info_);
        });
        return checked_size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
    }

    /// Returns how many times every row must be read: more than once if it is interlaced.
    int start() {
        int passes = 1;
        guarded(escape_, [&] {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xffff, PNG_FILLER_AFTER);
            png_set_bgr(png_);
            passes = png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
        });
        return passes;
    }

    std::span<const gfx::Color> read_row(std::span<gfx::Color> row) {
        guarded(escape_, [&] { png_read_row(png_, data_of(row), nullptr); });
        return row;
    }

    /// Reads to the end, and returns the EXIF block, if there is one.
    std::string_view finish() {
        guarded(escape_, [this] { png_read_end(png_, info_); });
        png_uint_32 size = 0;
        png_bytep exif = nullptr;
        png_get_eXIf_1(png_, info_, &size, &exif);
        return bytes_at(exif, size);
    }

private:
    [[noreturn]] static void fail(png_structp png, png_const_charp /*message*/) {
        std::longjmp(static_cast<PngReader*>(png_get_error_ptr(png))->escape_, 1);
    }

    static void supply(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) png_error(png, "cut off");
        std::copy_n(data_of(unread), count, into);
        unread.remove_prefix(count);
    }

    std::string_view unread_;
    std::jmp_buf escape_{};
    png_structp png_ = nullptr;
    png_infop info_ = nullptr;
};

gfx::Bitmap read_png_pixels(PngReader& reader, gfx::PixelSize size, gfx::PixelSize wanted) {
    const auto width = static_cast<std::size_t>(size.width);
    const int passes = reader.start();
    if (passes == 1) {
        std::vector<gfx::Color> row(width);
        return scaled([&](int /*y*/) { return reader.read_row(row); }, size, wanted);
    }
    gfx::Bitmap whole(size);
    for (int pass = 0; pass < passes; ++pass) {
        for (int y = 0; y < size.height; ++y) reader.read_row({&whole.at(0, y), width});
    }
    return scaled(gfx::rows_of(whole), size, wanted);
}

}  // namespace

gfx::Bitmap decode_png(std::string_view bytes, gfx::PictureBounds bounds) {
    PngReader reader(bytes);
    const gfx::PixelSize size = reader.read_header();
    gfx::Bitmap bitmap = read_png_pixels(reader, size, size_within(size, bounds));
    return upright(std::move(bitmap), reader.finish());
}

std::string encode_png(const gfx::Bitmap& bitmap) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(bitmap.size().width),
                    .height = static_cast<png_uint_32>(bitmap.size().height),
                    .format = PNG_FORMAT_BGRA,
                    .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    require_sound(
        png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.pixels().data(), 0, nullptr) != 0);
    return bytes.substr(0, size);
}

}  // namespace arcade::platform::pictures
