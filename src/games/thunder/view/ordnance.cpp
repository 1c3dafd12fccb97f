#include "games/shooter/view/ordnance.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/thunder/view/palette.hpp"
#include "games/thunder/view/scene.hpp"
#include "games/thunder/view/shot_looks.hpp"

namespace arcade::thunder {
namespace {

/// Calls `draw` at even steps along the part of a beam that can be seen. A chain of round pictures can sweep
/// at no cost, where one long picture would be rasterised anew at each angle.
template <class Draw>
void along(const Beam& beam, float start, float step, Draw draw) {
    const Vec2 ahead = direction(beam.heading);
    for (Vec2 at = beam.from + ahead * start; field_box.grown(beam.width).contains(at); at += ahead * step)
        draw(at);
}

void draw_beam_warning(const Scene& scene, const Beam& beam, float charged) {
    const float swell = mix(0.4F, 1.F, std::round(charged * 8) / 8);
    along(beam, std::fmod(scene.time() * 2, beam.width), beam.width, [&](Vec2 at) {
        scene.canvas.shape(
            Circle{at, beam.width / 2}.bounds(),
            {.fill = alarm.with_alpha(0.25F), .radius = beam.width / 2, .border = 2, .border_color = alarm},
            {.scale = {swell, swell}});
    });
}

void draw_beam(const Scene& scene, const Beam& beam) {
    const gfx::Canvas& canvas = scene.canvas;
    const float swell = canvas.calm() || scene.rules.stage_ticks() % 6 < 3 ? 1 : 1.15F;
    along(beam, 0, 16, [&](Vec2 at) { canvas.glow({at, beam.width}, alarm.with_alpha(0.6F)); });
    along(beam, 0, 6, [&](Vec2 at) { canvas.disc({at, beam.width / 2 - 1}, gfx::rgb(0xff6f9f)); });
    along(beam, 0, 4, [&](Vec2 at) { canvas.disc({at, 6.5F * swell}, gfx::white); });
    canvas.glow({beam.from, 44}, alarm);
    canvas.glow({beam.from, 30}, gfx::white, {.scale = {swell, swell}});
}

}  // namespace

void draw_pickups(const Scene& scene) {
    const float beat = gfx::pulse(scene.time(), 40);
    for (const Pickup& pickup : scene.rules.pickups()) {
        const Vec2 at = scene.place(pickup.at, pickup.velocity);
        if (!pickup.item) {
            scene.canvas.sprite("thunder/items/medal", at, {28, 28}, {.scale = {mix(1.F, 0.45F, beat), 1}});
            continue;
        }
        const ItemLook& look = row_of(item_looks, *pickup.item);
        scene.canvas.glow({at, 40}, look.color.with_alpha(0.8F));
        scene.canvas.sprite(look.art, at, {36, 36}, {.scale = Vec2{1, 1} * mix(1.F, 1.12F, beat)});
    }
}

void draw_shots(const Scene& scene, std::span<const Shot> shots) {
    shooter::draw_shots(scene.canvas, shots, shot_looks, scene.blend);
}

void draw_boss_weapons(const Scene& scene, const Boss& boss) {
    if (boss.state() == BossState::attacking) {
        for (const Vec2 muzzle : boss.beam_muzzles()) draw_beam(scene, boss.beam_from(muzzle));
    }
    if (boss.state() != BossState::announcing) return;
    const float charged = boss.charge();
    for (const Vec2 muzzle : boss.beam_muzzles()) draw_beam_warning(scene, boss.beam_from(muzzle), charged);
    shooter::draw_charges(scene.canvas, boss, scene.blend);
}

}  // namespace arcade::thunder
