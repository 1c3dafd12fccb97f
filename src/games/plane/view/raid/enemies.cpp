#include "arcade/gfx/easing.hpp"
#include "games/plane/view/raid/looks.hpp"
#include "games/plane/view/raid/scene.hpp"

namespace arcade::plane::raid {
namespace {

shooter::Aircraft craft_of(const Scene& scene, const Raider& raider) {
    const float size = raider.kind().size;
    // Under steady fire a flash would hide a tough craft's colours, so it only pales.
    const float flash = raider.kind().hit_points > 5 ? 0.25F : 0.75F;
    return {.art = raider_look(raider.formation->type).art,
            .centre = scene.place(raider.body.at, raider.velocity),
            .size = {size, size},
            .angle = raider.body.angle,
            .flash = raider.ticks_since_hit < 3 ? flash : 0};
}

shooter::Aircraft craft_of(const Scene& scene, const Boss& boss) {
    const bool staggers = boss.state() == BossState::reeling || boss.state() == BossState::wrecked;
    const float tremor =
        staggers && !scene.canvas.calm() ? 3 * sine(static_cast<float>(scene.ticks) * 1.3F) : 0;
    const bool glints = boss.ticks_since_hit() < 6 && scene.ticks % 24 >= 22;
    return {.art = boss_look(boss.index()).art,
            .centre = scene.place(boss.body().at, boss.velocity()) + Vec2{tremor, 0},
            .size = boss.kind().size,
            .flash = glints ? 0.25F : 0};
}

void draw_craft(const Scene& scene, const CraftLook& look, const shooter::Aircraft& craft,
                float phases_broken = 0) {
    draw_plane(scene.canvas, look.propellers, craft, scene.ticks);
    draw_parts(scene.canvas, craft, look.parts,
               {static_cast<float>(scene.ticks), scene.air.ace.at, phases_broken});
}

}  // namespace

void draw_enemy_shadows(const Scene& scene) {
    if (scene.air.boss) shooter::draw_shadow(scene.canvas, craft_of(scene, *scene.air.boss), 70);
    for (const Raider& raider : scene.air.raiders) {
        if (raider.clock > 0) shooter::draw_shadow(scene.canvas, craft_of(scene, raider));
    }
}

void draw_boss(const Scene& scene, const Boss& boss) {
    const float opened = gfx::ease_out_back(gfx::progress(static_cast<float>(boss.ticks_in_state()), 40));
    const float still_to_open = boss.state() == BossState::reeling ? 1 - opened : 0;
    draw_craft(scene, boss_look(boss.index()), craft_of(scene, boss),
               static_cast<float>(boss.phase()) - still_to_open);
}

void draw_raiders(const Scene& scene) {
    for (const Raider& raider : scene.air.raiders) {
        if (raider.clock > 0) draw_craft(scene, raider_look(raider.formation->type), craft_of(scene, raider));
    }
}

void draw_omens(const Scene& scene, const Boss& boss) {
    if (boss.state() != BossState::announcing) return;
    const float charged = gfx::progress(static_cast<float>(boss.ticks_in_state()),
                                        static_cast<float>(boss.timing().announcement));
    for (const Vec2 muzzle : boss.strafing_muzzles())
        shooter::draw_lane_warning(scene.canvas, boss.lane_below(muzzle), charged);
    for (const Vec2 muzzle : boss.move().muzzles)
        shooter::draw_charge(scene.canvas, craft_of(scene, boss).centre + muzzle, charged);
}

}  // namespace arcade::plane::raid
