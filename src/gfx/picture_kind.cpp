#include "arcade/gfx/picture_kind.hpp"

#include <algorithm>
#include <array>

namespace arcade::gfx {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view start;  ///< A full stop is any byte.
    PictureKind kind;
};

constexpr auto signatures = std::to_array<Signature>({
    {"\xff\xd8", PictureKind::jpeg},
    {"\x89PNG", PictureKind::png},
    {"RIFF....WEBP", PictureKind::webp},
    {"GIF8", PictureKind::gif},
    {"BM.............\0\0\0"sv, PictureKind::bmp},
    {"....ftyphe", PictureKind::heif},
    {"....ftypavi", PictureKind::heif},
    {"....ftypmif", PictureKind::heif},
    {"....ftypmsf", PictureKind::heif},
});

}  // namespace

std::optional<PictureKind> picture_kind(std::string_view bytes) {
    const auto fits = [](char wanted, char found) { return wanted == '.' || wanted == found; };
    for (const auto& [start, kind] : signatures) {
        if (std::ranges::equal(start, bytes.substr(0, start.size()), fits)) return kind;
    }
    return std::nullopt;
}

}  // namespace arcade::gfx
