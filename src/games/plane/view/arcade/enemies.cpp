#include "games/plane/view/arcade/looks.hpp"
#include "games/plane/view/arcade/scene.hpp"
#include "games/shooter/view/boss_damage.hpp"

namespace arcade::plane::arcade_mode {
namespace {

shooter::Aircraft craft_of(const Scene& scene, const Enemy& enemy) {
    const float size = enemy.kind().size;
    // Under steady fire a flash would hide a tough craft's colours, so it only pales.
    const float flash = enemy.kind().hit_points > 5 ? 0.25F : 0.75F;
    return {.art = enemy_look(enemy.formation->type).art,
            .centre = scene.place(enemy.at, enemy.velocity),
            .size = {size, size},
            .angle = enemy.angle,
            .flash = enemy.ticks_since_hit < 3 ? flash : 0};
}

shooter::Aircraft craft_of(const Scene& scene, const Boss& boss) {
    const BossLook& look = boss_look(boss.kind());
    return shooter::battered({look.craft.art, scene.place(boss.body().at, boss.velocity()), look.size}, boss,
                             scene.ticks, scene.canvas.calm());
}

void draw_craft(const Scene& scene, const CraftLook& look, const shooter::Aircraft& craft,
                float phases_broken = 0) {
    draw_plane(scene.canvas, look.propellers, craft, scene.ticks);
    draw_parts(scene.canvas, craft, look.parts,
               {static_cast<float>(scene.ticks), scene.sky.player.at, phases_broken});
}

}  // namespace

void draw_enemy_shadows(const Scene& scene) {
    if (scene.sky.boss) shooter::draw_shadow(scene.canvas, craft_of(scene, *scene.sky.boss), 70);
    for (const Enemy& enemy : scene.sky.enemies) {
        if (enemy.clock > 0) shooter::draw_shadow(scene.canvas, craft_of(scene, enemy));
    }
}

void draw_boss(const Scene& scene, const Boss& boss) {
    draw_craft(scene, boss_look(boss.kind()).craft, craft_of(scene, boss), shooter::phases_broken(boss));
}

void draw_enemies(const Scene& scene) {
    for (const Enemy& enemy : scene.sky.enemies) {
        if (enemy.clock > 0) draw_craft(scene, enemy_look(enemy.formation->type), craft_of(scene, enemy));
    }
}

void draw_warnings(const Scene& scene, const Boss& boss) {
    if (boss.state() != BossState::announcing) return;
    for (const Vec2 muzzle : boss.beam_muzzles()) {
        const shooter::Beam lane = boss.beam_from(muzzle);
        shooter::draw_lane_warning(scene.canvas,
                                   {lane.from.x - lane.width / 2, lane.from.y, lane.width, field_size.y},
                                   boss.charge());
    }
    for (const Vec2 muzzle : boss.move().muzzles)
        shooter::draw_charge(scene.canvas, craft_of(scene, boss).centre + muzzle, boss.charge());
}

}  // namespace arcade::plane::arcade_mode
