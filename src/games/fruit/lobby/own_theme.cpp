#include "games/fruit/lobby/own_theme.hpp"

#include "arcade/gfx/resample.hpp"
#include "arcade/ui/layout.hpp"
#include "games/fruit/rules/ladder.hpp"

namespace arcade::fruit {

Vec2 Picture::size() const {
    return gfx::extent_of(photo.bitmap().size());
}

Box Picture::frame(std::size_t slot) const {
    const Vec2 whole = size();
    const Vec2 shape = slot == background_slot ? crate.size() : Vec2{1, 1};
    const Vec2 part = ui::fitted(shape, Box::of_size(whole)).size() / crop.zoom;
    const Box centres =
        Box::around(whole / 2, {std::max(whole.x - part.x, 0.F), std::max(whole.y - part.y, 0.F)});
    return Box::around(centres.nearest({crop.centre.x * whole.x, crop.centre.y * whole.y}), part);
}

Pictures pictures_of(const OwnTheme& theme) {
    Pictures pictures;
    for (const auto& picture : theme.slots) {
        if (picture) pictures.push_back(*picture);
    }
    return pictures;
}

Theme look_of(const OwnTheme& theme) {
    Theme look{.set = theme.set};
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (const auto& picture = theme.slots[slot]) {
            (slot == background_slot ? look.background : look.photos[slot]) =
                picture->photo.cropped(picture->frame(slot));
        }
    }
    return look;
}

}  // namespace arcade::fruit
