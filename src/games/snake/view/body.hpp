#pragma once

#include <span>

#include "arcade/gfx/canvas.hpp"
#include "games/snake/view/skin.hpp"
#include "games/snake/view/track.hpp"

namespace arcade::snake {

inline constexpr Vec2 shadow_offset{2, 4};

/// A swallowed meal is gone this many cells behind the head.
inline constexpr float digestion_length = 26;

/// The stretch of a track that a body covers in one frame.
struct Body {
    const Track& track;
    const Skin& skin;
    float neck = 0;                 ///< A distance on the track.
    float length = 0;               ///< From the neck to the tip of the tail.
    std::span<const float> bulges;  ///< How far each is behind the neck.
};

/// Cells of even width are one still picture each; only the neck, the bulges and the tail are built from
/// discs. So the middle of a long snake costs no redrawing.
void draw_body(const gfx::Canvas& canvas, const Body& body);

}  // namespace arcade::snake
