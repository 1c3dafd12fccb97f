#include "games/thunder/view/portrait.hpp"

#include "arcade/ui/layout.hpp"

namespace arcade::thunder {

void draw_portrait(const gfx::Canvas& canvas, Box box, const EnemyLook& look) {
    // Legs and flaps jut out of the hull.
    const Vec2 reach = look.size * 1.15F;
    const gfx::Canvas model = canvas.inside(ui::fitted(reach, box), reach);
    const shooter::Aircraft craft{look.art, reach / 2, look.size};
    const shooter::Drive drive{.target = craft.centre + Vec2{0, 9999}};
    shooter::draw_parts(model, craft, look.parts_beneath, drive);
    shooter::draw_aircraft(model, craft);
    shooter::draw_parts(model, craft, look.parts, drive);
}

}  // namespace arcade::thunder
