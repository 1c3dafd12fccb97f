#include "games/brick/view/paddle_view.hpp"

#include <utility>

#include "arcade/gfx/easing.hpp"

namespace arcade::brick {
namespace {

constexpr float recoil_ticks = 20;
constexpr float wince_ticks = 40;

}  // namespace

void PaddleView::tick(const Paddle& paddle) {
    const float moved = paddle.box().x - std::exchange(last_x_, paddle.box().x);
    speed_ = mix(speed_, std::clamp(moved, -10.F, 10.F), 0.3F);
    ++age_;
    ++recoil_age_;
    ++wince_age_;
}

void PaddleView::draw(const gfx::Canvas& canvas, const Paddle& paddle, float blend) const {
    const float recoiled = gfx::progress(recoil_age_ + blend, recoil_ticks);
    const float kick = gfx::wobble(recoiled);
    const Box box = paddle.box().moved({0, 4.5F * kick});
    const gfx::Shape halo{.fill = neon::cyan.with_alpha(0.4F), .radius = 24, .blur = 22};
    canvas.shape(box.grown(17), halo);
    canvas.shape(box.grown(17), halo, {.opacity = 1 - recoiled, .blend = gfx::Blend::additive});
    draw_jets(canvas, box);
    canvas.picture(
        "brick/paddle", box, gfx::Fit::stretch,
        {.scale = {1 + 0.06F * kick, 1 - 0.16F * kick}, .flash = 0.6F * gfx::ease_in(1 - recoiled)});
    canvas.picture(
        "brick/paddle", box, gfx::Fit::stretch,
        {.tint = neon::alarm, .opacity = 1 - gfx::ease_in(gfx::progress(wince_age_, wince_ticks))});
}

void PaddleView::draw_jets(const gfx::Canvas& canvas, Box box) const {
    const float flicker = canvas.calm() || age_ / 3 % 2 == 0 ? 1 : 0.8F;
    for (const float along : {0.25F, 0.75F}) {
        canvas.sprite("brick/jet", {box.x + along * box.width, box.bottom() - 1}, {10, 24},
                      {.angle = 0.09F * speed_, .scale = {1, flicker}});
    }
}

}  // namespace arcade::brick
