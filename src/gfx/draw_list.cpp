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

/// Two parts in one word, which halves the hashing.
std::uint64_t both(auto high, auto low) {
    return std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

}  // namespace

std::uint64_t Image::fingerprint(const Finish& other) const {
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
            return hash_of(both(bits(shape.top), bits(shape.bottom)),
                           both(bits(shape.border_color), shape.radius), both(shape.border, shape.blur));
        }};
    return hash_of(std::visit(of_source, source), both(size.width, size.height),
                   both(other.size.width, other.size.height), both(other.turn, other.flash),
                   bits(other.tint));
}

std::uint64_t Quad::fingerprint() const {
    const Overloaded of_paint{[](const Image& image) { return image.fingerprint(); },
                              [](Color color) { return hash_of(bits(color)); },
                              [](const std::shared_ptr<Preload>&) { return std::uint64_t{0}; }};
    return hash_of(std::visit(of_paint, paint), both(place.x, place.y), both(place.width, place.height),
                   both(visible.x, visible.y), both(visible.width, visible.height), both(opacity, blend));
}

}  // namespace arcade::gfx
