#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "arcade/assets/assets.hpp"
#include "arcade/core/geometry.hpp"
#include "arcade/gfx/color.hpp"
#include "arcade/gfx/photo.hpp"

// A frame as plain data, in window pixels, which either back end can draw.
namespace arcade::gfx {

struct PixelSize {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(PixelSize, PixelSize) = default;
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

    friend constexpr bool operator==(PixelRect, PixelRect) = default;
};

[[nodiscard]] constexpr PixelRect intersection(PixelRect a, PixelRect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.x + a.width, b.x + b.width) - x, std::min(a.y + a.height, b.y + b.height) - y};
}

/// How art meets a box of another shape.
enum class Fit : std::uint8_t { stretch, contain, cover };

struct ArtSource {
    const assets::File* svg = nullptr;
    Fit fit = Fit::stretch;
};

/// One line, centred in its image.
struct TextSource {
    std::string text;
    int size = 0;
    Color color;
    int outline = 0;
    Color outline_color;
};

/// A rounded box. Lengths are in quarter pixels, so that near misses share one image.
struct ShapeSource {
    Color top;
    Color bottom;
    Color border_color;
    int radius = 0;
    int border = 0;
    int blur = 0;
};

struct PhotoSource {
    Photo photo;
    int radius = 0;  ///< Of its corners, in quarter pixels.
};

/// What is done to a source after it is rasterised.
struct Finish {
    static constexpr int steps_per_turn = 256;

    PixelSize size;  ///< Before turning; a negative side mirrors.
    int turn = 0;
    Color tint = white;
    std::uint8_t flash = 0;

    friend constexpr bool operator==(Finish, Finish) = default;
};

/// The size of any bitmap after `finish`.
[[nodiscard]] PixelSize finished_size(const Finish& finish);

/// The way that a picture's right side faces after `finish`, at length 1.
[[nodiscard]] Vec2 turned_right(const Finish& finish);

/// The recipe for one cached bitmap.
struct Image {
    std::variant<ArtSource, TextSource, ShapeSource, PhotoSource> source;
    PixelSize size;
    Finish finish;

    [[nodiscard]] Finish no_finish() const { return {.size = size}; }
    /// The same source with nothing done to it.
    [[nodiscard]] Image unfinished() const { return {source, size, no_finish()}; }

    /// Equal for equal recipes, and in practice for no others.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint(finish); }
    /// That of the same source with `other` done to it.
    [[nodiscard]] std::uint64_t fingerprint(const Finish& other) const;
};

/// Images that are made ahead of need, in order, and stay in the cache for as long as each frame names them.
struct Preload {
    std::vector<Image> images;
    float scale = 0;       ///< Of the canvas that they were sized for.
    std::size_t made = 0;  ///< The cache counts them as it goes.
};

enum class Blend : std::uint8_t { normal, additive };

/// An image, or a flat colour, copied to one place. A preload is visible nowhere. An image that is
/// narrower than its place has its middle column repeated.
struct Quad {
    std::variant<Image, Color, std::shared_ptr<Preload>> paint;
    PixelRect place;
    PixelRect visible;  ///< `place`, clipped.
    std::uint8_t opacity = 255;
    Blend blend = Blend::normal;

    [[nodiscard]] std::uint64_t fingerprint() const;
};

/// Back to front.
using DrawList = std::vector<Quad>;

}  // namespace arcade::gfx
