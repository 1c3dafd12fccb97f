#pragma once

#include "arcade/gfx/canvas.hpp"
#include "games/shooter/view/scrolling.hpp"

namespace arcade::thunder {

inline constexpr Vec2 map_row_size{480, 400};

/// How one stage looks and sounds. Its phrases are `stage.<id>` and `stage.<id>.briefing`.
struct Scenery {
    std::string_view id;
    std::string_view music;
    std::span<const std::string_view> route;  ///< Rows of the map, in the order met.
    std::span<const std::string_view> arena;  ///< The rows that then repeat, for as long as the boss lasts.
    std::span<const shooter::ScatterLayer> sky;  ///< Between the ground and the aircraft.
    bool has_ground = true;
};

[[nodiscard]] const Scenery& scenery_of(std::string_view stage);

void draw_map(const gfx::Canvas& canvas, const Scenery& scenery, float travelled);
void draw_sky(const gfx::Canvas& canvas, const Scenery& scenery, float travelled);

}  // namespace arcade::thunder
