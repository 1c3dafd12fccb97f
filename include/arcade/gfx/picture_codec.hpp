#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

#include "arcade/gfx/bitmap.hpp"

namespace arcade::gfx {

enum class PictureFault : std::uint8_t {
    unreadable,  ///< It is missing, not a file, or not ours to read.
    empty,
    damaged,  ///< Or cut off.
    unknown_kind,
    needs_converting,  ///< HEIC and AVIF.
    too_many_pixels,
    too_many_bytes,
};

class PictureError : public std::runtime_error {
public:
    explicit PictureError(PictureFault fault) : std::runtime_error("unusable picture"), fault_(fault) {}

    [[nodiscard]] PictureFault fault() const { return fault_; }

private:
    PictureFault fault_;
};

/// The most pixels that a picture may have each way. A larger one is scaled down, keeping its shape.
struct PictureBounds {
    int shorter_side;
    int longer_side;
};

/// Reads the player's pictures. Any thread may call it. What can't be read throws `PictureError`.
class PictureCodec {
public:
    virtual ~PictureCodec() = default;

    /// A PNG, JPEG, WebP, GIF or BMP file, whatever its name, turned upright.
    [[nodiscard]] virtual Bitmap read(const std::filesystem::path& file, PictureBounds bounds) const = 0;

    /// Compact bytes for storing, which may lose detail that the eye would not miss.
    [[nodiscard]] virtual std::string encode(const Bitmap& bitmap) const = 0;
    [[nodiscard]] virtual Bitmap decode(std::string_view bytes, PictureBounds bounds) const = 0;

    /// Where the player keeps pictures, or failing that their home.
    [[nodiscard]] virtual std::filesystem::path pictures_folder() const = 0;
};

}  // namespace arcade::gfx
