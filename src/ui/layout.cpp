#include "arcade/ui/layout.hpp"

namespace arcade::ui {

float pixels_per_unit(Viewport viewport) {
    const auto width = static_cast<float>(viewport.width);
    const auto height = static_cast<float>(viewport.height);
    const float by_area = std::sqrt(width * height / (1280 * 720));
    return std::min(std::max(by_area, viewport.density), std::min(width, height) / smallest_window_side);
}

Box page_bounds(Viewport viewport) {
    return Box::of_size(Vec2{static_cast<float>(viewport.width), static_cast<float>(viewport.height)} /
                        pixels_per_unit(viewport));
}

Box cut_top(Box& box, float height, float spacing) {
    const Box strip{box.x, box.y, box.width, height};
    box.y += height + spacing;
    box.height -= height + spacing;
    return strip;
}

Box cut_bottom(Box& box, float height, float spacing) {
    const Box strip{box.x, box.bottom() - height, box.width, height};
    box.height -= height + spacing;
    return strip;
}

Box cut_left(Box& box, float width, float spacing) {
    const Box strip{box.x, box.y, width, box.height};
    box.x += width + spacing;
    box.width -= width + spacing;
    return strip;
}

Box cut_right(Box& box, float width, float spacing) {
    const Box strip{box.right() - width, box.y, width, box.height};
    box.width -= width + spacing;
    return strip;
}

Box Grid::operator[](std::size_t index) const {
    const Vec2 pitch{(box.width + spacing) / static_cast<float>(columns),
                     (box.height + spacing) / static_cast<float>(rows)};
    const std::size_t row = index / columns;
    return {box.x + pitch.x * static_cast<float>(index % columns), box.y + pitch.y * static_cast<float>(row),
            pitch.x - spacing, pitch.y - spacing};
}

Box centred(Vec2 size, Box room) {
    return Box::around(room.centre(), {std::min(size.x, room.width), std::min(size.y, room.height)});
}

Box fitted(Vec2 shape, Box room) {
    return Box::around(room.centre(), shape * std::min(room.width / shape.x, room.height / shape.y));
}

}  // namespace arcade::ui
