#include "games/thunder/view/view.hpp"

#include "games/shooter/view/aircraft.hpp"
#include "games/thunder/view/captions.hpp"
#include "games/thunder/view/palette.hpp"
#include "games/thunder/view/scenery.hpp"

namespace arcade::thunder {
namespace {

gfx::Color health_color(float share) {
    if (share > 0.6F) return mint;
    return share > 0.3F ? gold : alarm;
}

float health_share(const Ship& ship) {
    return static_cast<float>(ship.health()) / Ship::full_health;
}

/// Under the ship after a hit and while health is low, since eyes that dodge cannot leave the field.
void draw_health_gauge(const gfx::Canvas& canvas, const Ship& ship) {
    const float share = health_share(ship);
    if (ship.safety_left() == 0 && share > 0.3F) return;
    const Box bar = Box::around(field_box.grown({-28, -6}).nearest(ship.at() + Vec2{0, 46}), {48, 5});
    canvas.shape(bar.grown(1.5F), {.fill = ink, .radius = 3});
    canvas.fill({bar.x, bar.y, bar.width * share, bar.height}, health_color(share));
}

}  // namespace

void View::tick(sound::Cues& cues) {
    feedback_.tick(cues);
    pose_.bank = shooter::eased_bank(pose_.bank, rules_.ship().velocity().x / Ship::speed);
    const bool has_fired = std::ranges::any_of(
        rules_.events(), [](const Event& event) { return std::holds_alternative<ShipFired>(event); });
    pose_.ticks_since_shot = has_fired ? 0 : pose_.ticks_since_shot + 1;
    const std::optional<Boss>& boss = rules_.boss();
    const float share =
        boss ? static_cast<float>(boss->hit_points()) / static_cast<float>(boss->full_hit_points()) : 0;
    boss_trail_ = mix(boss_trail_, share, 0.04F);
}

Vec2 View::focus() const {
    return {field_box.centre().x, rules_.ship().at().y - 150};
}

void View::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    const float blend = rules_.outcome() == Outcome::undecided ? frame.blend : 1;
    const gfx::Canvas shaken = feedback_.air().shaken(canvas);
    const Scene still{canvas, rules_, blend};
    const Scene scene{shaken, rules_, blend};
    const Scenery& scenery = scenery_of(rules_.stage().id);
    const bool is_flying = rules_.ship().health() > 0;

    // The map holds still in a shake, so that no gap opens at its edges.
    draw_map(canvas, scenery, scene.time() * scroll_speed);
    feedback_.ground().draw(canvas, blend);
    draw_surface_enemies(scene);
    draw_sky(canvas, scenery, scene.time() * scroll_speed);
    draw_flying_enemies(scene);
    if (is_flying) draw_shots(scene, rules_.ship_shots());
    if (is_flying) draw_fighter(scene, pose_);
    feedback_.air().draw(shaken, frame.blend);
    draw_pickups(scene);
    draw_captions(still, frame);
    if (is_flying) draw_health_gauge(shaken, rules_.ship());
    if (is_flying) draw_core(scene);
    if (const std::optional<Boss>& boss = rules_.boss()) draw_boss_weapons(scene, *boss);
    draw_shots(scene, rules_.enemy_shots());
}

void View::draw_captions(const Scene& scene, const game::Frame& frame) const {
    draw_stage_title(scene, frame.language);
    feedback_.banner().draw(scene.canvas, frame, {40, 470, field_box.width - 80, 38});
    if (const std::optional<Boss>& boss = rules_.boss(); boss && boss->hit_points() > 0)
        draw_boss_captions(scene, frame.language, *boss, boss_trail_);
    if (const auto ticks = rules_.ticks_since_cleared()) draw_tally(scene, frame.language, *ticks);
}

game::Hud View::hud(const game::Frame& /*frame*/) const {
    const Ship& ship = rules_.ship();
    game::Hud hud{
        .readouts = {{"thunder.health", game::Bar{health_share(ship), health_color(health_share(ship))}},
                     {"thunder.stage", lang::number(rules_.stage_number())},
                     {"hud.time", lang::duration(rules_.elapsed_ticks())}}};
    for (const ItemSpec& spec : item_specs) {
        const ItemLook& look = row_of(item_looks, spec.item);
        hud.buttons.push_back({spec.id, spec.action, look.art, ship.stock(spec.item), look.key,
                               spec.item == ship.chosen_item()});
        if (ship.has_active(spec.item)) {
            hud.timers.push_back({look.art, static_cast<float>(ship.ticks_left(spec.item)) /
                                                static_cast<float>(spec.duration)});
        }
    }
    return hud;
}

std::vector<game::Figure> View::summary() const {
    return {{"hud.kills", lang::number(rules_.tally().kills)},
            {"thunder.grazes", lang::number(rules_.tally().grazes)},
            {"hud.time", lang::duration(rules_.elapsed_ticks())}};
}

std::string_view View::music() const {
    return rules_.boss() ? "thunder-boss" : scenery_of(rules_.stage().id).music;
}

}  // namespace arcade::thunder
