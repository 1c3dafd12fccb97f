#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "arcade/core/geometry.hpp"
#include "arcade/gfx/draw_list.hpp"

namespace arcade::gfx {

/// How a picture is drawn. With no GPU, each distinct angle, scale, tint and flash is one more cached bitmap,
/// made at a cost that grows with its area. So animate small things freely, and large ones by opacity.
struct Style {
    float angle = 0;     ///< Clockwise.
    Vec2 scale{1, 1};    ///< For squash and pulse, in place of a changing size. A negative side mirrors.
    Color tint = white;  ///< Multiplies, alpha too: `black.with_alpha(0.3F)` makes a shadow.
    float flash = 0;     ///< Toward white, 0 to 1. A calm canvas ignores it.
    float opacity = 1;
    Blend blend = Blend::normal;
};

/// A box with round corners.
struct Shape {
    Color fill;
    std::optional<Color> fill_bottom;  ///< Makes the fill a gradient.
    float radius = 0;
    float border = 0;  ///< Inside the edge.
    Color border_color;
    float blur = 0;  ///< The edge fades in over this distance: for shadows and glows.
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 16;
    Color color = white;
    Align align = Align::centre;
    std::optional<float> max_width;  ///< Longer text is set smaller, never cut.
    float outline = 0;
    Color outline_color = black;
};

/// Measures text for a canvas; the platform's fonts do it.
class TextMetrics {
public:
    virtual ~TextMetrics() = default;
    [[nodiscard]] virtual int width(std::string_view text, int size) = 0;
};

/// Where views and screens draw. It is a small value that maps its own units to window pixels and appends
/// to a draw list. Art is named by its path under `assets/art/`: `"plane/player"`.
class Canvas {
public:
    /// A canvas over the whole window. A `calm` one is for players who asked for reduced motion.
    Canvas(DrawList& list, TextMetrics& metrics, PixelSize window, float pixels_per_unit, bool calm);

    /// A canvas on which (0, 0) to `size` fills the width of `box`, clipped to `box`.
    [[nodiscard]] Canvas inside(Box box, Vec2 size) const;
    [[nodiscard]] Canvas shifted(Vec2 by) const;
    [[nodiscard]] Canvas clipped(Box box) const;
    [[nodiscard]] Canvas faded(float opacity) const;

    /// Has `preload` made, and kept through this frame. If it is null or for another scale, it is first
    /// replaced by one of all that `draw` draws.
    void pin(std::shared_ptr<Preload>& preload, const std::function<void(const Canvas&)>& draw) const;

    [[nodiscard]] float pixels_per_unit() const { return scale_; }
    /// Whether to leave out shaking and flashing.
    [[nodiscard]] bool calm() const { return calm_; }

    /// Art of a constant `size`, which is rasterised at exactly that size in pixels.
    void sprite(std::string_view art, Vec2 centre, Vec2 size, const Style& style = {}) const;
    /// Art that fills `box`. Pictures laid edge to edge leave no gap.
    void picture(std::string_view art, Box box, Fit fit = Fit::stretch, const Style& style = {}) const;

    /// The photo's crop, covering `box` about its centre, with corners rounded by `radius`.
    void photo(const Photo& photo, Box box, float radius = 0, const Style& style = {}) const;

    void fill(Box box, Color color) const;
    void shape(Box box, const Shape& look, const Style& style = {}) const;
    void disc(Circle circle, Color color, const Style& style = {}) const;
    /// A disc that fades from `color` at its centre to nothing at its rim.
    void glow(Circle circle, Color color, const Style& style = {}) const;

    /// One line, whose middle is level with `anchor`.
    void text(std::string_view words, Vec2 anchor, const TextStyle& look, const Style& style = {}) const;
    [[nodiscard]] float text_width(std::string_view words, float size) const;

private:
    [[nodiscard]] Vec2 to_pixels(Vec2 point) const { return origin_ + point * scale_; }
    [[nodiscard]] PixelRect to_pixels(Box box) const;
    [[nodiscard]] PixelSize size_in_pixels(Vec2 size) const;
    [[nodiscard]] int font_pixels(float size) const;
    template <class Source>
    void place(Source source, PixelSize size, Vec2 pixel_centre, const Style& style) const;
    [[nodiscard]] Quad* append(PixelRect place, float opacity) const;

    DrawList* list_;
    TextMetrics* metrics_;
    PixelRect clip_;
    Vec2 origin_;
    float scale_;
    float opacity_ = 1;
    bool calm_;
    bool is_recording_ = false;  // For `pin`, which wants every picture, seen or not.
};

}  // namespace arcade::gfx
