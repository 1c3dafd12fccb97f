#include <fstream>

#include "arcade/gfx/picture_kind.hpp"
#include "arcade/platform/files.hpp"
#include "arcade/platform/pictures.hpp"
#include "platform/pictures/formats.hpp"

namespace arcade::platform::pictures {
namespace {

using gfx::PictureError;
using gfx::PictureFault;

using Decoder = gfx::Bitmap (*)(std::string_view, gfx::PictureBounds);

Decoder decoder_for(std::string_view bytes) {
    if (bytes.empty()) throw PictureError(PictureFault::empty);
    const auto kind = gfx::picture_kind(bytes);
    if (!kind) throw PictureError(PictureFault::unknown_kind);
    switch (*kind) {
        case gfx::PictureKind::jpeg: return decode_jpeg;
        case gfx::PictureKind::png: return decode_png;
        case gfx::PictureKind::webp: return decode_webp;
        case gfx::PictureKind::gif: return decode_gif;
        case gfx::PictureKind::bmp: return decode_bmp;
        case gfx::PictureKind::heif: break;
    }
    throw PictureError(PictureFault::needs_converting);
}

std::string first_bytes_of(const std::filesystem::path& file, std::uintmax_t count) {
    std::string bytes(static_cast<std::size_t>(count), '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(bytes.data(), std::ssize(bytes))) throw PictureError(PictureFault::unreadable);
    return bytes;
}

class LibraryCodec final : public gfx::PictureCodec {
public:
    gfx::Bitmap read(const std::filesystem::path& file, gfx::PictureBounds bounds) const override {
        constexpr std::uintmax_t most_bytes = 200'000'000;
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(file, error);
        if (error) throw PictureError(PictureFault::unreadable);
        if (size > most_bytes) throw PictureError(PictureFault::too_many_bytes);
        const Decoder decoder =
            decoder_for(first_bytes_of(file, std::min<std::uintmax_t>(size, gfx::picture_signature_bytes)));
        try {
            return decoder(first_bytes_of(file, size), bounds);
        } catch (const std::bad_alloc&) {
            throw PictureError(PictureFault::too_many_pixels);
        }
    }

    std::string encode(const gfx::Bitmap& bitmap) const override {
        const bool is_opaque =
            std::ranges::all_of(bitmap.pixels(), [](gfx::Color pixel) { return pixel.alpha == 255; });
        return is_opaque ? encode_jpeg(bitmap) : encode_png(bitmap);
    }

    gfx::Bitmap decode(std::string_view bytes, gfx::PictureBounds bounds) const override {
        return decoder_for(bytes)(bytes, bounds);
    }

    std::filesystem::path pictures_folder() const override { return user_folder(UserFolder::pictures); }
};

}  // namespace
}  // namespace arcade::platform::pictures

const arcade::gfx::PictureCodec& arcade::platform::picture_codec() {
    static const pictures::LibraryCodec codec;
    return codec;
}
