#include "games/shooter/view/ordnance.hpp"

#include "games/shooter/view/palette.hpp"

namespace arcade::shooter {

void draw_charge(const gfx::Canvas& canvas, Vec2 muzzle, float charged) {
    const float swell = 0.3F + 0.7F * std::round(charged * 8) / 8;
    canvas.glow({muzzle, 34}, alarm, {.scale = {swell, swell}});
    canvas.glow({muzzle, 18}, gfx::white, {.scale = {swell, swell}});
    const float closing = 1 - std::fmod(std::floor(charged * 24), 8.F) / 10;
    canvas.shape(Circle{muzzle, 44}.bounds(), {.radius = 44, .border = 3, .border_color = gold},
                 {.scale = {closing, closing}});
}

void draw_lane_warning(const gfx::Canvas& canvas, Box lane, float charged) {
    canvas.fill(lane, alarm.with_alpha(0.16F));
    canvas.fill(lane.grown({-lane.width / 2 * (1 - charged), 0}), alarm.with_alpha(0.22F));
    for (const float x : {lane.x, lane.right() - 1.5F}) canvas.fill({x, lane.y, 1.5F, lane.height}, alarm);
}

}  // namespace arcade::shooter
