#include "games/plane/view/arcade/looks.hpp"
#include "games/plane/view/arcade/scene.hpp"
#include "games/shooter/view/boss_damage.hpp"

namespace arcade::plane::arcade_mode {
namespace {

shooter::Aircraft craft_of(const Scene& scene, const Enemy& enemy) {
    shooter::Aircraft craft =
        aircraft_of(model_of(enemy.formation->type), scene.place(enemy.at, enemy.velocity));
    craft.angle = enemy.angle;
    // Under steady fire a flash would hide a tough craft's colours, so it only pales.
    if (enemy.ticks_since_hit < 3) craft.flash = enemy.kind().hit_points > 5 ? 0.25F : 0.75F;
    return craft;
}

shooter::Aircraft craft_of(const Scene& scene, const Boss& boss) {
    const Model& model = model_of(boss.kind());
    return shooter::battered(boss, {model.art, model.size}, scene.blend, scene.ticks, scene.canvas.calm());
}

void draw_craft(const Scene& scene, const Model& model, const shooter::Aircraft& craft,
                float phases_broken = 0) {
    draw_plane(scene.canvas, model.propellers, craft, scene.ticks);
    draw_parts(scene.canvas, craft, model.parts,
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
    draw_craft(scene, model_of(boss.kind()), craft_of(scene, boss), shooter::phases_broken(boss));
}

void draw_enemies(const Scene& scene) {
    for (const Enemy& enemy : scene.sky.enemies) {
        if (enemy.clock > 0) draw_craft(scene, model_of(enemy.formation->type), craft_of(scene, enemy));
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
    shooter::draw_charges(scene.canvas, boss, scene.blend);
}

}  // namespace arcade::plane::arcade_mode
