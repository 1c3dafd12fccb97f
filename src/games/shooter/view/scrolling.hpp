#pragma once

#include <cstdint>
#include <span>

#include "arcade/gfx/canvas.hpp"

// Layers that scroll downward for ever. They hold no state: the picture follows from `travelled`, the
// distance flown, and a layer moves `parallax` times as far. Each moves by whole pixels, so nothing in it
// shimmers.
namespace arcade::shooter {

/// Tiles laid edge to edge. Opaque ones are the cheapest ground there is.
struct TileLayer {
    std::span<const std::string_view> rows;  ///< The art of each row in the order met, repeated.
    Vec2 size;
    float parallax = 1;
};

struct Prop {
    std::string_view art;
    Vec2 size;
};

/// Sprites strewn at random: one to a row, and never the same one twice running.
struct ScatterLayer {
    std::span<const Prop> props;
    float spacing = 200;  ///< Between rows.
    float parallax = 1;
    float from_x = 0;  ///< The span of the centres, as shares of the field's width.
    float to_x = 1;
    std::uint64_t seed =
        0;  ///< Layers alike but for `offset` and `tint` match: one can be the other's shadow.
    Vec2 offset;
    gfx::Color tint = gfx::white;
};

void draw_layer(const gfx::Canvas& canvas, Vec2 field, const TileLayer& layer, float travelled);
void draw_layer(const gfx::Canvas& canvas, Vec2 field, const ScatterLayer& layer, float travelled);

}  // namespace arcade::shooter
