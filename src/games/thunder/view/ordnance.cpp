#include "arcade/gfx/easing.hpp"
#include "games/thunder/view/palette.hpp"
#include "games/thunder/view/scene.hpp"

namespace arcade::thunder {
namespace {

struct ShotLook {
    std::string_view art;
    Vec2 size;
    std::optional<float> points;  // Which way the art does, unless it is round.
};

/// In the order of `ShotKind`.
constexpr std::array<ShotLook, shot_specs.size()> shot_looks{{
    {"thunder/shots/pellet", {20, 20}},
    {"thunder/shots/needle", {28, 12}, 0},
    {"thunder/shots/orb", {32, 32}},
    {"thunder/shots/missile", {40, 18}, 0},
    {"thunder/shots/bolt", {12, 40}, -quarter_turn},
    {"thunder/shots/spark", {9, 28}, -quarter_turn},
    {"thunder/shots/lance", {18, 44}, -quarter_turn},
}};

void draw_charge(const gfx::Canvas& canvas, Vec2 muzzle, float charged) {
    const float swell = 0.3F + 0.7F * std::round(charged * 8) / 8;
    canvas.glow({muzzle, 34}, alarm, {.scale = {swell, swell}});
    canvas.glow({muzzle, 18}, gfx::white, {.scale = {swell, swell}});
    const float closing = 1 - std::fmod(std::floor(charged * 24), 8.F) / 10;
    canvas.shape(Circle{muzzle, 44}.bounds(), {.radius = 44, .border = 3, .border_color = gold},
                 {.scale = {closing, closing}});
}

void draw_beam_warning(const gfx::Canvas& canvas, Box beam, float charged) {
    canvas.fill(beam, alarm.with_alpha(0.16F));
    canvas.fill(beam.grown({-beam.width / 2 * (1 - charged), 0}), alarm.with_alpha(0.22F));
    for (const float x : {beam.x, beam.right() - 1.5F}) canvas.fill({x, beam.y, 1.5F, beam.height}, alarm);
}

void draw_beam(const Scene& scene, Box beam) {
    const float swell = scene.canvas.calm() || scene.rules.stage_ticks() % 6 < 3 ? 1 : 1.15F;
    const Vec2 muzzle{beam.centre().x, beam.y};
    scene.canvas.picture("thunder/shots/beam", beam.grown({5, 0}), gfx::Fit::stretch, {.scale = {swell, 1}});
    scene.canvas.glow({muzzle, 44}, alarm);
    scene.canvas.glow({muzzle, 30}, gfx::white, {.scale = {swell, swell}});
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
    for (const Shot& shot : shots) {
        const ShotLook& look = row_of(shot_looks, shot.kind);
        scene.canvas.sprite(look.art, shot.between_ticks(scene.blend), look.size,
                            {.angle = look.points ? angle_of(shot.velocity) - *look.points : 0});
    }
}

void draw_boss_weapons(const Scene& scene, const Boss& boss) {
    if (boss.state() == Boss::State::attacking) {
        for (const Vec2 muzzle : boss.beam_muzzles()) draw_beam(scene, boss.beam_from(muzzle));
    }
    if (boss.state() != Boss::State::announcing) return;
    const float charged = gfx::progress(static_cast<float>(boss.ticks_in_state()), Boss::announcement_ticks);
    for (const Vec2 muzzle : boss.beam_muzzles())
        draw_beam_warning(scene.canvas, boss.beam_from(muzzle), charged);
    for (const Vec2 muzzle : boss.move().muzzles)
        draw_charge(scene.canvas, scene.place(boss.body().at, boss.velocity()) + muzzle, charged);
}

}  // namespace arcade::thunder
