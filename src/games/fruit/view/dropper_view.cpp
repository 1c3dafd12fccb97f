#include "games/fruit/view/dropper_view.hpp"

#include <utility>

#include "arcade/gfx/easing.hpp"

namespace arcade::fruit {
namespace {

constexpr float waiting_scale = 0.52F;

}  // namespace

void DropperView::tick() {
    const float x = rules_.dropper().shape().centre.x;
    trail_ = mix(trail_, std::clamp((x - std::exchange(last_x_, x)) / 36, -0.4F, 0.4F), 0.25F);
    ticks_ready_ = rules_.dropper().is_ready() ? ticks_ready_ + 1 : 0;
}

void DropperView::draw(const gfx::Canvas& scene) const {
    const Dropper& dropper = rules_.dropper();
    const Circle held = dropper.shape();
    const Vec2 rest = crate_view_.leaned(crate.grown(-held.radius).nearest(held.centre));
    const float rail = crate_view_.rail();
    const float scale = fruit_scale();
    const float twine = mix(rail + 12, rest.y, std::min(scale / waiting_scale, 1.F));
    scene.fill({rest.x - 1.5F, rail, 3, twine - rail}, gfx::rgb(0x6b3d1c));
    scene.sprite("fruit/pulley", {rest.x, rail + 5}, {36, 16});
    draw_portrait(scene, portraits_.of(dropper.held()),
                  {.shape = {{rest.x, twine}, held.radius},
                   .angle = dropper.is_ready() ? trail_ : 0,
                   .scale = scale,
                   .expression = dropper.is_ready() ? pile_view_.idle_expression(0) : Expression::blink,
                   .gaze = {2 * trail_, 0.5F}});
}

/// The coming fruit hangs small while it is not ready, and then pops to its size.
float DropperView::fruit_scale() const {
    const Dropper& dropper = rules_.dropper();
    if (dropper.is_ready())
        return mix(waiting_scale, 1.F, gfx::ease_out_back(gfx::progress(ticks_ready_, pop_ticks)));
    const auto waited = static_cast<float>(reload_ticks - dropper.ticks_until_ready());
    return waiting_scale * gfx::ease_out(gfx::progress(waited - 8, 16));
}

}  // namespace arcade::fruit
