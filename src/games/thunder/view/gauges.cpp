#include "games/shooter/view/danger.hpp"
#include "games/thunder/view/palette.hpp"
#include "games/thunder/view/scene.hpp"

namespace arcade::thunder {
namespace {

constexpr float low_health = 0.3F;

void draw_gauge(const gfx::Canvas& canvas, Box box, game::Bar bar) {
    canvas.shape(box.grown(1.5F), {.fill = ink, .radius = 3});
    canvas.fill({box.x, box.y, box.width * bar.fraction, box.height}, bar.color);
}

}  // namespace

game::Bar health_bar_of(const Ship& ship) {
    const float share = static_cast<float>(ship.health()) / static_cast<float>(ship.model().full_health);
    if (share > 2 * low_health) return {share, mint};
    return {share, share > low_health ? gold : alarm};
}

bool is_near_death(const Ship& ship) {
    return health_bar_of(ship).fraction <= low_health;
}

void draw_danger(const gfx::Canvas& canvas, const Campaign& rules) {
    const Ship& ship = rules.ship();
    shooter::draw_danger(canvas, field_box.size(), Ship::safety_ticks - ship.safety_left(),
                         is_near_death(ship), rules.stage_ticks());
}

/// Eyes that dodge cannot leave the field, so health and running items are shown on its bottom edge, and
/// health under the ship too after a hit and while it is low.
void draw_gauges(const Scene& scene) {
    const Ship& ship = scene.rules.ship();
    const game::Bar health = health_bar_of(ship);
    draw_gauge(scene.canvas, {10, 786, 130, 6}, health);
    if (ship.safety_left() > 0 || is_near_death(ship))
        draw_gauge(scene.canvas,
                   Box::around(field_box.grown({-28, -6}).nearest(ship.at() + Vec2{0, 46}), {48, 5}), health);
    float x = field_box.right() - 58;
    for (const ItemSpec& spec : item_specs) {
        if (!ship.has_active(spec.item)) continue;
        const ItemLook& look = row_of(item_looks, spec.item);
        const float left = static_cast<float>(ship.ticks_left(spec.item)) / static_cast<float>(spec.duration);
        draw_gauge(scene.canvas, {x, 786, 48, 6}, {left, look.color});
        scene.canvas.sprite(look.art, {x - 14, 785}, {22, 22});
        x -= 82;
    }
}

}  // namespace arcade::thunder
