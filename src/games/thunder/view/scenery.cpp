#include "games/thunder/view/scenery.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "games/thunder/rules/field.hpp"
#include "games/thunder/view/stages/canyon.hpp"
#include "games/thunder/view/stages/city.hpp"
#include "games/thunder/view/stages/coast.hpp"
#include "games/thunder/view/stages/orbit.hpp"

namespace arcade::thunder {

const Scenery& scenery_of(std::string_view stage) {
    static constexpr std::array sceneries{coast::scenery, canyon::scenery, city::scenery, orbit::scenery};
    const auto found = std::ranges::find(sceneries, stage, &Scenery::id);
    if (found == sceneries.end()) throw std::logic_error("no scenery for stage " + std::string(stage));
    return *found;
}

void draw_map(const gfx::Canvas& canvas, const Scenery& scenery, float travelled) {
    const gfx::Canvas ground = canvas.shifted({0, travelled});
    const auto first = static_cast<std::size_t>(travelled / map_row_size.y);
    const auto last = static_cast<std::size_t>((travelled + field_box.height) / map_row_size.y);
    for (std::size_t row = first; row <= last; ++row) {
        const float top = field_box.height - static_cast<float>(row + 1) * map_row_size.y;
        ground.picture(
            row < scenery.route.size() ? scenery.route[row] : scenery.arena[row % scenery.arena.size()],
            Box::of_size(map_row_size).moved({0, top}));
    }
}

void draw_sky(const gfx::Canvas& canvas, const Scenery& scenery, float travelled) {
    for (const shooter::ScatterLayer& layer : scenery.sky)
        shooter::draw_layer(canvas, field_box.size(), layer, travelled);
}

}  // namespace arcade::thunder
