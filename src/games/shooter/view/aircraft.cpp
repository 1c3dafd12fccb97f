#include "games/shooter/view/aircraft.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::shooter {
namespace {

/// Banking narrows the wings and turns the nose a little, in a few steps so that few bitmaps are made.
gfx::Style attitude_of(const Aircraft& craft) {
    const float bank = std::round(craft.bank * 4) / 4;
    return {.angle = craft.angle + 0.14F * bank,
            .scale = {1 - 0.18F * std::abs(bank), 1},
            .opacity = craft.opacity};
}

}  // namespace

void draw_shadow(const gfx::Canvas& canvas, const Aircraft& craft, float altitude) {
    gfx::Style style = attitude_of(craft);
    style.scale *= shadow_style.scale.x;
    style.tint = shadow_style.tint;
    canvas.sprite(craft.art, craft.centre + Vec2{0.6F, 0.8F} * altitude, craft.size, style);
}

void draw_aircraft(const gfx::Canvas& canvas, const Aircraft& craft) {
    gfx::Style style = attitude_of(craft);
    style.flash = craft.flash;
    canvas.sprite(craft.art, craft.centre, craft.size, style);
}

Vec2 point_on(const Aircraft& craft, Vec2 offset) {
    const gfx::Style style = attitude_of(craft);
    return craft.centre + rotated({offset.x * style.scale.x, offset.y}, style.angle);
}

float eased_bank(float bank, float share) {
    return mix(bank, std::clamp(share, -1.F, 1.F), 0.25F);
}

void draw_shield(const gfx::Canvas& canvas, Circle bubble, int ticks_left, int duration) {
    constexpr int warning_ticks = 90;
    if (ticks_left <= 0) return;
    const auto age = static_cast<float>(duration - ticks_left);
    const bool is_failing = ticks_left <= warning_ticks;
    const float swell = mix(0.5F, 1.F, gfx::ease_out_back(gfx::progress(age, 10)));
    const float opacity = is_failing && !canvas.calm() ? mix(1.F, 0.25F, gfx::pulse(age, 22)) : 1;
    canvas.sprite(is_failing ? "shooter/shield-failing" : "shooter/shield", bubble.centre,
                  bubble.bounds().size(), {.scale = {swell, swell}, .opacity = opacity});
    for (const float start : {0.F, half_turn}) {
        canvas.sprite("shooter/glint",
                      bubble.centre + direction(start + age / 11) * (0.92F * bubble.radius * swell), {16, 16},
                      {.opacity = opacity});
    }
}

}  // namespace arcade::shooter
