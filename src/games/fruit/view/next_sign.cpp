#include "games/fruit/view/next_sign.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/fruit/view/chart.hpp"

namespace arcade::fruit {
namespace {

constexpr Box sign_at_home{398, 29, 76, 104};
constexpr float sign_travel = 392;

}  // namespace

bool NextSign::is_in_the_way() const {
    return rules_.dropper().shape().bounds().right() > sign_at_home.x + 8;
}

void NextSign::tick() {
    if (is_in_the_way()) gives_way_ = true;
    // It waits for the fruit to leave this half, so that fine aiming does not send it to and fro.
    if (rules_.dropper().shape().centre.x < crate.centre().x) gives_way_ = false;
    constexpr float slide_per_tick = 0.125F;
    leftness_ = std::clamp(leftness_ + (gives_way_ ? slide_per_tick : -slide_per_tick), 0.F, 1.F);
}

void NextSign::draw(const gfx::Canvas& canvas, const lang::Language& language) const {
    const Ladder& ladder = rules_.ladder();
    if (ladder.highest_drop == 1) return;
    const Box sign = sign_at_home.moved({-sign_travel * gfx::ease_out(leftness_), 0});
    const int level = rules_.dropper().next();
    canvas.picture("fruit/next-sign", sign);
    canvas.text(language("fruit.next"), {sign.centre().x, sign.y + 37},
                {.size = 15, .color = gfx::rgb(0xffe9c4), .max_width = 56});
    const float radius = mix(16.F, 23.F, size_share(level, ladder.highest_drop, ladder));
    draw_portrait(canvas, portraits_.of(level), {.shape = {{sign.centre().x, sign.y + 72}, radius}});
}

}  // namespace arcade::fruit
