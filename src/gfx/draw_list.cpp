#include "arcade/gfx/draw_list.hpp"

#include <array>
#include <bit>
#include <functional>

#include "arcade/core/overloaded.hpp"
#include "arcade/core/random.hpp"

namespace arcade::gfx {
namespace {

std::uint32_t bits(Color color) {
    return std::bit_cast<std::uint32_t>(color);
}

template <class... Parts>
std::uint64_t hash_of(Parts... parts) {
    std::uint64_t hash = scrambled(sizeof...(Parts));
    ((hash = std::rotl((hash ^ static_cast<std::uint64_t>(parts)) * 0x9e3779b97f4a7c15U, 29)), ...);
    return scrambled(hash);
}

std::uint64_t hash_of_rect(PixelRect rect) {
    return hash_of(rect.x, rect.y, rect.width, rect.height);
}

}  // namespace

std::uint64_t Image::fingerprint() const {
    const Overloaded of_source{
        [](const ArtSource& art) { return hash_of(art.svg - assets::all().data(), art.fit); },
        [](const TextSource& line) {
            return hash_of(std::hash<std::string>{}(line.text), line.size, bits(line.color), line.outline,
                           bits(line.outline_color));
        },
        [](const PhotoSource& part) {
            const auto crop = std::bit_cast<std::array<std::uint64_t, 2>>(part.photo.crop());
            return hash_of(part.photo.serial(), crop[0], crop[1], part.radius);
        },
        [](const ShapeSource& shape) {
            return hash_of(bits(shape.top), bits(shape.bottom), bits(shape.border_color), shape.radius,
                           shape.border, shape.blur);
        }};
    return hash_of(std::visit(of_source, source), size.width, size.height, finish.size.width,
                   finish.size.height, finish.turn, bits(finish.tint), finish.flash);
}

std::uint64_t Quad::fingerprint() const {
    const Overloaded of_paint{[](const Image& image) { return image.fingerprint(); },
                              [](Color color) { return hash_of(bits(color)); }};
    return hash_of(std::visit(of_paint, paint), hash_of_rect(place), hash_of_rect(visible), opacity, blend);
}

}  // namespace arcade::gfx
