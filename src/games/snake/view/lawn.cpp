#include "games/snake/view/lawn.hpp"

#include <array>

#include "arcade/gfx/easing.hpp"

namespace arcade::snake {
namespace {

/// It flies a slow figure that takes it out over the hedge and back.
struct Butterfly {
    Vec2 rates;  ///< Radians a tick, along each axis.
    float phase = 0;
    gfx::Color color;
};

constexpr std::array butterflies{Butterfly{{0.0013F, 0.0021F}, 0.7F, gfx::white},
                                 Butterfly{{0.0017F, 0.0011F}, 3.9F, gfx::rgb(0xfff3a8)}};

Vec2 flight(const Butterfly& butterfly, Box area, float time) {
    const Vec2 figure{area.width * sine(butterfly.phase + time * butterfly.rates.x),
                      area.height * cosine(3 * butterfly.phase + time * butterfly.rates.y)};
    return area.centre() + figure * 0.56F + direction(time * 0.04F + butterfly.phase) * 7;
}

}  // namespace

void draw_lawn(const gfx::Canvas& canvas, Box area, float time) {
    canvas.picture("snake/lawn", area);
    if (canvas.calm()) return;
    for (const Butterfly& butterfly : butterflies) {
        const Vec2 at = flight(butterfly, area, time);
        gfx::Style style{.angle = angle_of(flight(butterfly, area, time + 20) - at),
                         .scale = {1, mix(0.4F, 1.F, gfx::pulse(time, 16))},
                         .tint = gfx::black.with_alpha(0.12F)};
        canvas.sprite("snake/butterfly", at + Vec2{5, 9}, {16, 16}, style);
        style.tint = butterfly.color;
        canvas.sprite("snake/butterfly", at, {16, 16}, style);
    }
}

}  // namespace arcade::snake
