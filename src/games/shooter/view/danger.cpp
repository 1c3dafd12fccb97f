#include "games/shooter/view/danger.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::shooter {

void draw_danger(const gfx::Canvas& canvas, Vec2 field, int ticks_since_hit, bool is_near_death, int ticks) {
    const auto [art, size] = danger_edge(field);
    const float flare = canvas.calm() ? 0 : 1 - gfx::progress(static_cast<float>(ticks_since_hit), 36);
    const float heartbeat = canvas.calm() ? 0.5F : gfx::pulse(static_cast<float>(ticks), 70);
    const float opacity = std::max(flare, is_near_death ? mix(0.35F, 0.7F, heartbeat) : 0);
    for (const float side : {1.F, -1.F}) {
        canvas.sprite(art, field / 2 - Vec2{side * (field.x - size.x) / 2, 0}, size,
                      {.scale = {side, 1}, .opacity = opacity});
    }
}

}  // namespace arcade::shooter
