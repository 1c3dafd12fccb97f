#pragma once

#include <optional>
#include <string_view>

#include "arcade/core/geometry.hpp"

// What the shell and the platform say to each other, besides device events, draw lists and sound cues.
namespace arcade {

inline constexpr int smallest_window_side = 480;
inline constexpr int largest_window_side = 8192;

/// The window's drawing area.
struct Viewport {
    int width = 0;  ///< In pixels.
    int height = 0;
    float density = 1;  ///< Pixels to one window coordinate.

    friend constexpr bool operator==(Viewport, Viewport) = default;
};

/// How the shell wants the machine to be. The platform makes it so after every frame.
struct Wishes {
    std::string_view title;
    bool fullscreen = false;
    bool holds_pointer = false;  ///< Keeps the mouse inside the window.
    bool hides_pointer = false;
    bool keeps_awake = false;
    bool senses_tilt = false;
    bool traditional_glyphs = false;  ///< Draws Chinese in the shapes of Taiwan, not of the mainland.
    std::optional<Box> text_field;    ///< Switches typing on; an input method opens beside these pixels.
    std::string_view music;
    bool music_paused = false;
    float music_volume = 1;  ///< 0 to 1
    float effects_volume = 1;
};

}  // namespace arcade
