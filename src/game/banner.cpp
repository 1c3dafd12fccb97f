#include "arcade/game/banner.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::game {

void Banner::show(std::string_view key, gfx::Color color, std::string value, int ticks) {
    key_ = key;
    value_ = std::move(value);
    color_ = color;
    age_ = 0;
    life_ = static_cast<float>(ticks);
}

void Banner::tick() {
    age_ = std::min(age_ + 1, life_);
}

void Banner::draw(const gfx::Canvas& canvas, const Frame& frame, Box area) const {
    if (age_ >= life_) return;
    const float pop = mix(0.4F, 1.F, gfx::ease_out_back(gfx::progress(age_, 12)));
    const float left = gfx::progress(life_ - age_ - frame.blend, 14);
    canvas.text(frame.language(key_, value_), area.centre() - Vec2{0, (1 - left) * area.height / 2},
                {.size = area.height,
                 .color = color_,
                 .max_width = area.width,
                 .outline = area.height / 11,
                 .outline_color = gfx::rgb(0x1b1733)},
                {.scale = {pop, pop}, .opacity = left});
}

}  // namespace arcade::game
