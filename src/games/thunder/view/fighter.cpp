#include <map>

#include "arcade/gfx/easing.hpp"
#include "games/shooter/view/aircraft.hpp"
#include "games/shooter/view/sparks.hpp"
#include "games/thunder/view/palette.hpp"
#include "games/thunder/view/scene.hpp"

namespace arcade::thunder {
namespace {

/// The ship grows as it climbs from the deck, over the first ticks of a stage.
float climb_of(const Scene& scene) {
    return gfx::ease_in_out(gfx::progress(scene.time() - 30, 100));
}

void draw_flame(const Scene& scene, Vec2 nozzle, float thrust) {
    constexpr Vec2 size{12, 32};
    const float stretch = thrust + 0.25F * gfx::pulse(scene.time(), 5);
    scene.canvas.sprite("thunder/flame", nozzle + Vec2{0, size.y / 2 * stretch}, size,
                        {.scale = {1, stretch}});
}

void draw_wingmen(const Scene& scene, const ShipPose& pose) {
    for (const Vec2 at : scene.rules.ship().wingmen()) {
        const shooter::Aircraft craft{"thunder/wingman", at, {32, 32}, pose.bank};
        if (scene.has_ground) shooter::draw_shadow(scene.canvas, craft, 44);
        draw_flame(scene, at + Vec2{0, 10}, 0.5F);
        shooter::draw_aircraft(scene.canvas, craft);
    }
}

}  // namespace

std::string_view art_of(const ShipModel& model, std::size_t grade) {
    // Spelled out once, so that no frame allocates a name.
    static const auto names = [] {
        std::map<std::pair<std::string_view, std::size_t>, std::string> all;
        for (const ShipModel& ship : ship_models) {
            for (std::size_t each = 0; each < grades.size(); ++each)
                all[{ship.id, each}] =
                    "thunder/ships/" + std::string(ship.id) + "-" + std::to_string(each + 1);
        }
        return all;
    }();
    return names.at({model.id, grade});
}

void draw_fighter(const Scene& scene, const ShipPose& pose) {
    const Ship& ship = scene.rules.ship();
    const auto safety = static_cast<float>(ship.safety_left());
    const float blink = scene.canvas.calm() ? 0.6F : mix(0.35F, 0.9F, gfx::pulse(safety, 18));
    const shooter::Aircraft craft{.art = art_of(ship.model(), ship.grade()),
                                  .centre = ship.at(),
                                  .size = fighter_size,
                                  .bank = pose.bank,
                                  .flash = safety > Ship::safety_ticks - 6 ? 1.F : 0,
                                  .opacity = safety > 0 ? blink : 1};
    const bool is_powered = ship.has_active(Item::power);
    if (scene.has_ground) shooter::draw_shadow(scene.canvas, craft, mix(6.F, 44.F, climb_of(scene)));
    if (ship.has_active(Item::wingman)) draw_wingmen(scene, pose);
    if (is_powered) scene.canvas.glow({ship.at(), 56}, mint.with_alpha(0.55F));
    const float thrust =
        scene.rules.phase() == Phase::action ? 0.8F - std::clamp(ship.velocity().y / 14, -0.4F, 0.4F) : 1.6F;
    scene.canvas.glow({shooter::point_on(craft, {0, 36}), 26}, ice.with_alpha(0.45F));
    for (const float x : {-5.F, 5.F}) draw_flame(scene, shooter::point_on(craft, {x, 28}), thrust);
    shooter::draw_muzzle_flash(scene.canvas, shooter::point_on(craft, {0, -30}), pose.ticks_since_shot,
                               is_powered ? mint : ice);
    shooter::draw_aircraft(scene.canvas, craft);
    shooter::draw_shield(scene.canvas, {ship.at(), shield_radius + 4}, ship.ticks_left(Item::shield),
                         row_of(item_specs, Item::shield).duration);
}

void draw_core(const Scene& scene) {
    const Ship& ship = scene.rules.ship();
    if (ship.is_slow())
        scene.canvas.sprite("thunder/focus", ship.at(), {48, 48}, {.angle = scene.time() / 20});
    scene.canvas.sprite("thunder/core", ship.at(), {12, 12});
}

}  // namespace arcade::thunder
