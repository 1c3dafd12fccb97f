#include "games/fruit/screens/widgets.hpp"

#include "arcade/ui/surfaces.hpp"

namespace arcade::fruit {

void tile(const ui::Page& page, Box box, const std::string& id, bool is_picked, std::function<void()> press) {
    if (is_picked) {
        page.canvas.shape(box, {.fill = blended(page.panel, page.accent, 0.3F),
                                .radius = 12,
                                .border = 3,
                                .border_color = page.accent});
    } else {
        ui::well(page, box);
    }
    ui::focus_ring(page, box.grown(-1), id, 11);
    page.targets.push_back({.id = id, .box = box, .press = std::move(press)});
}

void number_badge(const gfx::Canvas& canvas, Vec2 centre, std::size_t number, gfx::Color fill,
                  gfx::Color ink) {
    canvas.disc({centre, 12}, fill);
    canvas.text(std::to_string(number), centre, {.size = 15, .color = ink});
}

}  // namespace arcade::fruit
