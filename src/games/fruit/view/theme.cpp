#include "games/fruit/view/theme.hpp"

#include "games/fruit/view/portrait.hpp"

namespace arcade::fruit {

void draw_picture(const gfx::Canvas& canvas, Box box, const Theme& theme, int picture) {
    draw_portrait(canvas, portrait_of(theme, picture),
                  {.shape = {box.centre(), std::min(box.width, box.height) / 2}});
}

}  // namespace arcade::fruit
