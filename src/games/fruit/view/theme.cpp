#include "games/fruit/view/theme.hpp"

#include "games/fruit/view/portrait.hpp"

namespace arcade::fruit {

void draw_picture(const gfx::Canvas& canvas, Box box, const Theme& theme, int picture) {
    const Circle shape{box.centre(), std::min(box.width, box.height) / 2};
    const int level = std::min(picture, picture_count);
    if (const auto& photo = theme.photos.at(static_cast<std::size_t>(level - 1))) {
        canvas.photo(*photo, shape.bounds(), shape.radius);
    } else {
        draw_fruit(canvas, level, {.shape = shape});
    }
}

}  // namespace arcade::fruit
