#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "arcade/assets/assets.hpp"
#include "arcade/gfx/color.hpp"
#include "arcade/gfx/photo.hpp"

// A frame as plain data, in window pixels. Every picture is made once at its final size, turn and tint,
// and then only copied: scaling or turning while drawing costs a software renderer up to eight times as much.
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

/// The recipe for one cached bitmap.
struct Image {
    std::variant<ArtSource, TextSource, ShapeSource, PhotoSource> source;
    PixelSize size;
    Finish finish;

    /// The same source with nothing done to it.
    [[nodiscard]] Image unfinished() const { return {source, size, {.size = size}}; }
    [[nodiscard]] bool is_unfinished() const { return finish == Finish{.size = size}; }

    /// Equal for equal recipes, and in practice for no others.
    [[nodiscard]] std::uint64_t fingerprint() const;
};

enum class Blend : std::uint8_t { normal, additive };

/// An image, or a flat colour, copied to one place.
struct Quad {
    std::variant<Image, Color> paint;
    PixelRect place;
    PixelRect visible;  ///< `place`, clipped.
    std::uint8_t opacity = 255;
    Blend blend = Blend::normal;

    [[nodiscard]] std::uint64_t fingerprint() const;
};

/// Back to front.
using DrawList = std::vector<Quad>;

}  // namespace arcade::gfx
