#include "games/shooter/view/parts.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::shooter {
namespace {

void draw_part(const gfx::Canvas& canvas, const Aircraft& craft, const Part& part, const Drive& drive,
               float side) {
    const float slide = part.motion == Motion::opens ? part.rate * drive.phases_broken : 0;
    const Vec2 at = point_on(craft, {(part.offset.x + slide) * side, part.offset.y});
    gfx::Style style{.scale = {side, 1}};
    if (part.motion == Motion::spins) style.angle = side * part.rate * drive.time;
    if (part.motion == Motion::aims) style.angle = angle_of(drive.target - at) - quarter_turn;
    if (part.motion == Motion::swings) style.angle = part.rate * sine(drive.time / 6 + part.offset.y);
    if (part.motion == Motion::throbs) style.scale *= mix(0.9F, 1.1F, gfx::pulse(drive.time, 30));
    canvas.sprite(part.art, at, part.size, style);
}

}  // namespace

void draw_parts(const gfx::Canvas& canvas, const Aircraft& craft, std::span<const Part> parts,
                const Drive& drive) {
    for (const Part& part : parts) {
        draw_part(canvas, craft, part, drive, 1);
        if (part.offset.x != 0) draw_part(canvas, craft, part, drive, -1);
    }
}

}  // namespace arcade::shooter
