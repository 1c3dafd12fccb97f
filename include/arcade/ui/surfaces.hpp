#pragma once

#include "arcade/ui/page.hpp"

// The things that widgets and text lie on.
namespace arcade::ui {

void shadow(const gfx::Canvas& canvas, Box box, float spread, gfx::Color color = gfx::black.with_alpha(0.5F));

/// A raised panel in the page's colour.
void panel(const Page& page, Box box, float radius = 14);

/// A sunken area within a panel.
void well(const Page& page, Box box, float radius = 12);

/// A large panel of `size`, or as much as fits, in the middle of the page. Returns the room inside it.
Box dialog(const Page& page, Vec2 size);

/// How wide the room inside a dialog will be, if it asks for `wanted`.
[[nodiscard]] float dialog_width(const Page& page, float wanted);

/// Calls `draw` with a canvas clipped to the inside of a frame with round corners, then draws the frame.
void framed(const gfx::Canvas& canvas, Box box, gfx::Color color,
            const std::function<void(const gfx::Canvas&, Box)>& draw);

/// A bar that is `fraction` full.
void meter(const gfx::Canvas& canvas, Box box, float fraction, gfx::Color color);

/// One of the white icons in `shell/icons/`.
void icon(const gfx::Canvas& canvas, std::string_view name, Vec2 centre, float size,
          gfx::Color color = palette::text);

/// One line of text in `box`, set smaller if it would not fit.
void line(const gfx::Canvas& canvas, Box box, std::string_view words, gfx::TextStyle style);

/// An icon and a line of text, centred together in `box`. Either may be empty. The icon gives way
/// to words that would be too small to read beside it.
void caption(const gfx::Canvas& canvas, Box box, std::string_view icon_name, std::string_view words,
             float size, gfx::Color color);

}  // namespace arcade::ui
