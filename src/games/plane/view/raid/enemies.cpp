#include "games/plane/view/raid/looks.hpp"
#include "games/plane/view/raid/scene.hpp"
#include "games/shooter/view/boss_damage.hpp"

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
    return shooter::battered(
        {boss_look(boss.index()).art, scene.place(boss.body().at, boss.velocity()), boss.kind().size}, boss,
        scene.ticks, scene.canvas.calm());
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
    draw_craft(scene, boss_look(boss.index()), craft_of(scene, boss), shooter::phases_broken(boss));
}

void draw_raiders(const Scene& scene) {
    for (const Raider& raider : scene.air.raiders) {
        if (raider.clock > 0) draw_craft(scene, raider_look(raider.formation->type), craft_of(scene, raider));
    }
}

void draw_omens(const Scene& scene, const Boss& boss) {
    if (boss.state() != BossState::announcing) return;
    for (const Vec2 muzzle : boss.strafing_muzzles())
        shooter::draw_lane_warning(scene.canvas, boss.lane_below(muzzle), boss.charge());
    for (const Vec2 muzzle : boss.move().muzzles)
        shooter::draw_charge(scene.canvas, craft_of(scene, boss).centre + muzzle, boss.charge());
}

}  // namespace arcade::plane::raid
