#include "games/shooter/view/sparks.hpp"

#include "arcade/lang/language.hpp"
#include "games/shooter/view/particle_art.hpp"

namespace arcade::shooter {

void hit_sparks(gfx::Effects& effects, Vec2 at, float heading) {
    effects.burst({.frames = spark_art,
                   .count = 6,
                   .size = {12, 5},
                   .color = gfx::rgb(0xffe9a0),
                   .life = {8, 14},
                   .speed = {2, 5},
                   .heading = heading,
                   .spread = 2.4F,
                   .drag = 0.1F,
                   .points_forward = true,
                   .end_scale = 0.4F},
                  at);
    effects.burst({.frames = glint_art,
                   .size = {28, 28},
                   .color = gfx::rgb(0xfff6d0),
                   .life = {6, 6},
                   .end_scale = 0.3F,
                   .fade_from = 1,
                   .is_flash = true},
                  at);
}

void pickup_sparkle(gfx::Effects& effects, Vec2 at, gfx::Color color) {
    effects.burst(
        {.frames = ring_frames, .size = {100, 100}, .color = color, .life = {16, 16}, .fade_from = 1}, at);
    effects.burst({.frames = glint_art,
                   .count = 12,
                   .size = {18, 18},
                   .color = blended(color, gfx::white, 0.5F),
                   .life = {20, 34},
                   .speed = {1.5F, 4.5F},
                   .gravity = {0, -0.05F},
                   .drag = 0.08F,
                   .end_scale = 0.2F,
                   .fade_from = 1},
                  at);
}

void float_score(gfx::Effects& effects, Vec2 field, Score score, Vec2 at, gfx::Color color, float size) {
    std::string text = "+" + lang::number(score);
    const Vec2 margin{size * (0.25F * static_cast<float>(text.size()) + 0.3F), 2.6F * size};
    effects.float_text(std::move(text), Box::of_size(field).grown(-margin).nearest(at - Vec2{0, 24}), color,
                       size);
}

void smoke_puff(gfx::Effects& effects, Vec2 at, Vec2 drift, gfx::Color color, float size) {
    const float speed = length(drift);
    effects.burst({.frames = smoke_frames,
                   .size = {size, size},
                   .color = color,
                   .life = {24, 34},
                   .speed = {speed, speed},
                   .heading = angle_of(drift),
                   .spread = 0.5F,
                   .scatter = {4, 4},
                   .fade_from = 1},
                  at);
}

void draw_muzzle_flash(const gfx::Canvas& canvas, Vec2 muzzle, int age, gfx::Color tint) {
    constexpr int ticks = 4;
    constexpr Vec2 size{22, 28};
    if (age >= ticks || canvas.calm()) return;
    const float scale = 1 - 0.2F * static_cast<float>(age);
    canvas.sprite("shooter/muzzle-flash", muzzle - Vec2{0, 0.4F * size.y * scale}, size,
                  {.scale = {scale, scale}, .tint = tint});
}

}  // namespace arcade::shooter
