#include "arcade/gfx/easing.hpp"
#include "games/shooter/view/boss_damage.hpp"
#include "games/thunder/view/enemy_looks.hpp"
#include "games/thunder/view/scene.hpp"

namespace arcade::thunder {
namespace {

/// An enemy or a boss, ready to draw.
struct Hull {
    const EnemyLook& look;
    shooter::Aircraft craft;
    float phases_broken = 0;
    bool is_shielded = false;
};

Hull hull_of(const Scene& scene, const Enemy& enemy) {
    const EnemyLook& look = look_of(enemy.wave->type);
    const bool is_struck = enemy.age_when_hit && enemy.age - *enemy.age_when_hit < 2;
    return {look,
            {.art = look.art,
             .centre = scene.place(enemy.at, enemy.velocity),
             .size = look.size,
             .angle = enemy.angle,
             .flash = is_struck ? (look.blast == shooter::Blast::large ? 0.25F : 0.5F) : 0}};
}

Hull hull_of(const Scene& scene, const Boss& boss) {
    const EnemyLook& look = look_of_boss(boss.form().id);

    return {look,
            shooter::battered(boss, {look.art, look.size}, scene.blend, scene.rules.stage_ticks(),
                              scene.canvas.calm()),
            shooter::phases_broken(boss),
            boss.state() == BossState::arriving || boss.state() == BossState::reeling};
}

void draw_hull(const Scene& scene, const Hull& hull) {
    const shooter::Drive drive{scene.time(), scene.rules.ship().at(), hull.phases_broken};
    shooter::draw_parts(scene.canvas, hull.craft, hull.look.parts_beneath, drive);
    shooter::draw_aircraft(scene.canvas, hull.craft);
    shooter::draw_parts(scene.canvas, hull.craft, hull.look.parts, drive);
    if (hull.is_shielded) scene.canvas.sprite("shooter/shield", hull.craft.centre, hull.look.shield_size());
}

void draw_wake(const Scene& scene, const Hull& hull) {
    const shooter::Aircraft& craft = hull.craft;
    const Vec2 surge{0, 4 * gfx::pulse(scene.time(), 36) - craft.size.y / 7};
    scene.canvas.sprite(wake_art, shooter::point_on(craft, surge), hull.look.wake_size(),
                        {.angle = craft.angle});
}

template <class Draw>
void for_each_hull(const Scene& scene, bool flying, Draw draw) {
    const std::optional<Boss>& boss = scene.rules.boss();
    if (boss && boss->kind().flies == flying) draw(hull_of(scene, *boss));
    for (const Enemy& enemy : scene.rules.enemies()) {
        if (enemy.flies() == flying && enemy.hit_points > 0) draw(hull_of(scene, enemy));
    }
}

}  // namespace

void draw_surface_enemies(const Scene& scene) {
    for_each_hull(scene, false, [&](const Hull& hull) {
        if (hull.look.floats) draw_wake(scene, hull);
        shooter::draw_shadow(scene.canvas, hull.craft, 12);
        draw_hull(scene, hull);
    });
}

void draw_flying_enemies(const Scene& scene) {
    if (scene.has_ground)
        for_each_hull(scene, true,
                      [&](const Hull& hull) { shooter::draw_shadow(scene.canvas, hull.craft, 44); });
    for_each_hull(scene, true, [&](const Hull& hull) { draw_hull(scene, hull); });
}

}  // namespace arcade::thunder
