#pragma once

#include "arcade/gfx/canvas.hpp"
#include "arcade/ui/focus.hpp"

namespace arcade::ui {

namespace palette {
inline constexpr gfx::Color night = gfx::rgb(0x14122b);
inline constexpr gfx::Color dusk = gfx::rgb(0x262150);
inline constexpr gfx::Color panel = gfx::rgb(0x2a2560);
inline constexpr gfx::Color text = gfx::rgb(0xfff6e8);
inline constexpr gfx::Color quiet_text = gfx::rgb(0xd9d4ee);
inline constexpr gfx::Color ink = gfx::rgb(0x1b1733);  ///< For text on an accent.
inline constexpr gfx::Color gold = gfx::rgb(0xffd166);
}  // namespace palette

/// One frame of a screen. Widgets draw on it and add their targets in the same call, so what is seen and
/// what can be pressed cannot drift apart. Copies share the list of targets.
struct Page {
    gfx::Canvas canvas;
    Box bounds;
    const Focus& focus;
    std::vector<Target>& targets;
    bool shows_focus = true;
    gfx::Color accent = palette::gold;
    gfx::Color panel = palette::panel;

    [[nodiscard]] bool highlights(std::string_view id) const { return shows_focus && focus.id() == id; }
};

}  // namespace arcade::ui
