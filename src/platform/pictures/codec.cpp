#include <array>
#include <fstream>

#include "arcade/platform/pictures.hpp"
#include "platform/pictures/folder.hpp"
#include "platform/pictures/formats.hpp"

namespace arcade::platform::pictures {
namespace {

using namespace std::string_view_literals;
using gfx::PictureError;
using gfx::PictureFault;

struct Format {
    std::string_view signature;  ///< How such a file starts; `?` is any byte.
    gfx::Bitmap (*decode)(std::string_view,
                          gfx::PictureBounds);  ///< Null for those that phones make and we can't read.
};

constexpr auto formats = std::to_array<Format>({
    {"\xff\xd8", decode_jpeg},
    {"\x89PNG", decode_png},
    {"RIFF????WEBP", decode_webp},
    {"GIF8", decode_gif},
    {"BM?????????????\0\0\0"sv, decode_bmp},
    {"????ftyphe", nullptr},
    {"????ftypavi", nullptr},
    {"????ftypmif", nullptr},
    {"????ftypmsf", nullptr},
});

const Format& format_of(std::string_view bytes) {
    if (bytes.empty()) throw PictureError(PictureFault::empty);
    const auto* const format = std::ranges::find_if(formats, [bytes](const Format& candidate) {
        return std::ranges::equal(candidate.signature, bytes.substr(0, candidate.signature.size()),
                                  [](char wanted, char found) { return wanted == '?' || wanted == found; });
    });
    if (format == formats.end()) throw PictureError(PictureFault::unknown_kind);
    if (format->decode == nullptr) throw PictureError(PictureFault::needs_converting);
    return *format;
}

std::string first_bytes_of(const std::filesystem::path& file, std::uintmax_t count) {
    std::string bytes(count, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(bytes.data(), std::ssize(bytes))) throw PictureError(PictureFault::unreadable);
    return bytes;
}

class LibraryCodec final : public gfx::PictureCodec {
public:
    gfx::Bitmap read(const std::filesystem::path& file, gfx::PictureBounds bounds) const override {
        constexpr std::uintmax_t most_bytes = 200'000'000;
        constexpr std::uintmax_t signature_bytes = 32;
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(file, error);
        if (error) throw PictureError(PictureFault::unreadable);
        if (size > most_bytes) throw PictureError(PictureFault::too_many_bytes);
        const Format& format = format_of(first_bytes_of(file, std::min(size, signature_bytes)));
        try {
            return format.decode(first_bytes_of(file, size), bounds);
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
        return format_of(bytes).decode(bytes, bounds);
    }

    std::filesystem::path pictures_folder() const override { return find_pictures_folder(); }
};

}  // namespace
}  // namespace arcade::platform::pictures

const arcade::gfx::PictureCodec& arcade::platform::picture_codec() {
    static const pictures::LibraryCodec codec;
    return codec;
}
