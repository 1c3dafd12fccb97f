#pragma once

#include <csetjmp>

#include "arcade/gfx/picture_codec.hpp"
#include "arcade/gfx/resample.hpp"

// One decoder for each kind of picture, and what they share. All throw `gfx::PictureError`.
namespace arcade::platform::pictures {

[[nodiscard]] gfx::Bitmap decode_jpeg(std::string_view bytes, gfx::PictureBounds bounds);
[[nodiscard]] gfx::Bitmap decode_png(std::string_view bytes, gfx::PictureBounds bounds);
[[nodiscard]] gfx::Bitmap decode_webp(std::string_view bytes, gfx::PictureBounds bounds);
[[nodiscard]] gfx::Bitmap decode_gif(std::string_view bytes, gfx::PictureBounds bounds);
[[nodiscard]] gfx::Bitmap decode_bmp(std::string_view bytes, gfx::PictureBounds bounds);

[[nodiscard]] std::string encode_jpeg(const gfx::Bitmap& bitmap);
[[nodiscard]] std::string encode_png(const gfx::Bitmap& bitmap);

inline constexpr std::int64_t most_jpeg_pixels = 250'000'000;
inline constexpr std::int64_t most_pixels = 64'000'000;

/// The size that a header gives, if it is one that we decode.
[[nodiscard]] gfx::PixelSize checked_size(std::int64_t width, std::int64_t height,
                                          std::int64_t most = most_pixels);

[[nodiscard]] gfx::PixelSize size_within(gfx::PixelSize size, gfx::PictureBounds bounds);

/// All of a picture of `source` size, at `size`.
[[nodiscard]] gfx::Bitmap scaled(const gfx::RowSource& rows, gfx::PixelSize source, gfx::PixelSize size);

/// `bitmap`, turned as its EXIF block says. The block may be empty or nonsense.
[[nodiscard]] gfx::Bitmap upright(gfx::Bitmap bitmap, std::string_view exif);

inline void require_sound(bool is_sound) {
    if (!is_sound) throw gfx::PictureError(gfx::PictureFault::damaged);
}

/// Runs calls to a C library that fails by jumping to `escape`. They may own nothing with a destructor.
template <class Calls>
void guarded(std::jmp_buf& escape, const Calls& calls) {
    if (setjmp(escape) != 0) throw gfx::PictureError(gfx::PictureFault::damaged);
    calls();
}

[[nodiscard]] inline const unsigned char* data_of(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

[[nodiscard]] inline unsigned char* data_of(std::span<gfx::Color> pixels) {
    return reinterpret_cast<unsigned char*>(pixels.data());
}

[[nodiscard]] inline std::string_view bytes_at(const unsigned char* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

}  // namespace arcade::platform::pictures
