#include "games/thunder/view/view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/shooter/view/aircraft.hpp"
#include "games/thunder/view/captions/captions.hpp"
#include "games/thunder/view/palette.hpp"
#include "games/thunder/view/scenery.hpp"
#include "games/thunder/view/stage_art.hpp"

namespace arcade::thunder {
namespace {

constexpr float curtain_ticks = 20;

/// How dark the field is, as one stage gives way to the next.
float curtain_of(const Campaign& rules) {
    const auto ticks = static_cast<float>(rules.phase_ticks());
    if (rules.phase() == Phase::action || rules.elapsed_ticks() == 0 || rules.outcome() != Outcome::undecided)
        return 0;
    if (rules.phase() != Phase::report) return 1 - gfx::progress(ticks, curtain_ticks);
    return rules.goes_on() ? 1 - gfx::progress(Campaign::report_ticks - ticks, curtain_ticks) : 0;
}

/// From the moment that a boss sheds its hull to the end of the stage.
bool is_in_the_void(const Campaign& rules) {
    if (const std::optional<Boss>& boss = rules.boss()) return boss->form().id != boss->kind().id;
    return rules.phase() == Phase::report &&
           std::ranges::any_of(rules.stage().encounters.back().boss->phases,
                               [](const BossPhase& phase) { return phase.form != nullptr; });
}

}  // namespace

View::View(const Campaign& rules)
    : rules_(rules),
      feedback_(rules),

      void_depth_(is_in_the_void(rules) ? 1 : 0) {
    list_stage_art();
}

void View::list_stage_art() {
    preloader_.clear();
    add_stage(preloader_, rules_.stage(), rules_.stage_ticks());
}

void View::tick(sound::Cues& cues) {
    if (rules_.phase() == Phase::briefing && rules_.phase_ticks() == 1) list_stage_art();
    feedback_.tick(cues);
    pose_.bank = shooter::eased_bank(pose_.bank, rules_.ship().velocity().x / rules_.ship().model().speed);
    const bool has_fired = std::ranges::any_of(
        rules_.events(), [](const Event& event) { return std::holds_alternative<ShipFired>(event); });
    pose_.ticks_since_shot = has_fired ? 0 : pose_.ticks_since_shot + 1;
    boss_captions_.tick(rules_.boss());
    void_depth_ = is_in_the_void(rules_) ? std::min(1.F, void_depth_ + 0.025F) : 0;
    ticks_since_end_ = rules_.outcome() == Outcome::undecided ? 0 : ticks_since_end_ + 1;
}

Vec2 View::focus() const {
    return {field_box.centre().x, rules_.ship().at().y - 150};
}

void View::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    const float drift = 30 * gfx::ease_out(gfx::progress(static_cast<float>(ticks_since_end_), 90));
    const float blend = rules_.outcome() == Outcome::undecided ? frame.blend : 1 + drift;
    const bool has_ground = scenery_of(rules_.stage().id).has_ground;
    const gfx::Canvas shaken = feedback_.air().shaken(feedback_.blasts().shaken(canvas));
    const Scene still{canvas, rules_, std::min(blend, 1.F), has_ground};
    const Scene scene{shaken, rules_, blend, has_ground};
    const bool is_flying = rules_.ship().health() > 0;

    preloader_.pin(canvas, rules_.stage_ticks());
    draw_world(canvas, scene, frame.blend);
    if (is_flying) draw_shots(scene, rules_.ship_shots());
    feedback_.air().draw(shaken, frame.blend);
    if (is_flying) draw_fighter(scene, pose_);
    draw_pickups(scene);
    draw_captions(still, frame);
    if (is_flying && rules_.phase() <= Phase::action) {
        draw_gauges(still);
        draw_core(scene);
    }
    if (const float dark = curtain_of(rules_); dark > 0) canvas.fill(field_box, ink.with_alpha(dark));
    if (const std::optional<Boss>& boss = rules_.boss()) draw_boss_weapons(scene, *boss);
    draw_shots(scene, rules_.enemy_shots());
}

/// The map is on a `still` canvas, so that no gap opens at its edges in a shake.
void View::draw_world(const gfx::Canvas& still, const Scene& scene, float blend) const {
    if (rules_.phase() == Phase::ending) {
        still.picture("thunder/ending", field_box);
        return;
    }
    const Scenery& scenery = scenery_of(rules_.stage().id);
    const float travelled = scene.time() * scroll_speed;
    if (void_depth_ < 1) draw_map(still, scenery, travelled);
    if (void_depth_ > 0) still.faded(void_depth_).picture("thunder/void", field_box);
    feedback_.ground().draw(still, std::min(scene.blend, 1.F));
    draw_surface_enemies(scene);
    draw_sky(still, scenery, travelled);
    if (rules_.phase() == Phase::action && rules_.outcome() == Outcome::undecided) draw_danger(still, rules_);
    feedback_.blasts().draw(scene.canvas, blend);
    draw_flying_enemies(scene);
}

void View::draw_captions(const Scene& scene, const game::Frame& frame) const {
    feedback_.banner().draw(scene.canvas, frame, {40, 500, field_box.width - 80, 34});
    feedback_.note().draw(scene.canvas, frame, {40, 546, field_box.width - 80, 24});
    if (const std::optional<Boss>& boss = rules_.boss())
        boss_captions_.draw(scene.canvas, frame.language, *boss, scene.blend);
    if (rules_.phase() == Phase::briefing) draw_briefing(scene, frame.language, preloader_);
    if (rules_.phase() == Phase::report) draw_report(scene, frame.language);
    if (rules_.phase() == Phase::ending && rules_.outcome() == Outcome::undecided)
        draw_ending(scene, frame.language);
}

game::Hud View::hud(const game::Frame& /*frame*/) const {
    const Ship& ship = rules_.ship();
    game::Hud hud{.readouts = {{"thunder.health", health_bar_of(ship)},
                               {"thunder.stage", lang::number(rules_.stage_number())},
                               {"hud.time", lang::duration(rules_.elapsed_ticks())}}};
    for (const ItemSpec& spec : item_specs) {
        const ItemLook& look = row_of(item_looks, spec.item);
        hud.buttons.push_back({spec.id, spec.action, look.art, ship.stock(spec.item), look.key,
                               spec.item == ship.chosen_item()});
    }
    return hud;
}

std::vector<game::Figure> View::summary() const {
    return {{"thunder.stage", lang::number(rules_.stage_number())},
            {"hud.kills", lang::number(rules_.setup().start.report.kills + rules_.statistics().kills)},
            {"hud.time", lang::duration(rules_.elapsed_ticks())}};
}

std::string_view View::music() const {
    if (rules_.phase() == Phase::ending) return "thunder-ending";
    const std::optional<Boss>& boss = rules_.boss();
    if (!boss) return scenery_of(rules_.stage().id).music;
    return &boss->kind() == campaign_stages().back().encounters.back().boss ? "thunder-final"
                                                                            : "thunder-boss";
}

}  // namespace arcade::thunder
