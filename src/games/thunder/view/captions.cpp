#include "games/thunder/view/captions.hpp"

#include <string>

#include "arcade/gfx/easing.hpp"
#include "games/thunder/view/palette.hpp"

namespace arcade::thunder {
namespace {

constexpr float middle = field_box.width / 2;

gfx::TextStyle lettering(float size, gfx::Color color, gfx::Align align = gfx::Align::centre) {
    return {.size = size,
            .color = color,
            .align = align,
            .max_width = align == gfx::Align::centre ? 420.F : 200.F,
            .outline = size / 12,
            .outline_color = ink};
}

/// Rises from 0 to 1 as a caption of `life` ticks opens, and falls as it closes.
float presence(float age, float life) {
    return gfx::ease_out(gfx::progress(std::min(age, life - age), 16));
}

/// A dark band across the field, opening from its middle. Returns a canvas clipped to it.
gfx::Canvas draw_band(const gfx::Canvas& canvas, float y, float height, gfx::Color edge) {
    const Box band = Box::around({middle, y}, {field_box.width, height});
    const gfx::Canvas inside = canvas.clipped(band);
    inside.fill(band, ink.with_alpha(0.78F));
    for (const float line : {band.y, band.bottom() - 2}) inside.fill({0, line, band.width, 2}, edge);
    return inside;
}

std::string name_of(const Boss& boss, const lang::Language& language) {
    return language("boss." + std::string(boss.kind().id));
}

void draw_warning(const Scene& scene, const lang::Language& language, const Boss& boss) {
    constexpr float y = 400;
    constexpr Vec2 stripe{48, 18};
    const float age = static_cast<float>(boss.ticks_in_state()) + scene.blend;
    const gfx::Canvas band = draw_band(scene.canvas, y, 150 * presence(age, Boss::arrival_ticks - 30), alarm);
    for (const float side : {-1.F, 1.F}) {
        const gfx::Canvas tape = band.shifted({std::fmod(age * 1.5F, stripe.x) * side, y + 62 * side});
        for (int index = -1; index < 12; ++index)
            tape.sprite("thunder/hazard", {static_cast<float>(index) * stripe.x, 0}, stripe);
    }
    band.text(language("thunder.warning"), {middle, y - 16}, lettering(54, alarm),
              {.opacity = band.calm() ? 1 : mix(1.F, 0.75F, gfx::pulse(age, 40))});
    band.text(name_of(boss, language), {middle, y + 30}, lettering(24, gfx::white));
}

void draw_boss_health(const Scene& scene, const lang::Language& language, const Boss& boss, float trail) {
    constexpr Box bar{12, 21, field_box.width - 24, 9};
    const gfx::Canvas& canvas = scene.canvas;
    const auto full = static_cast<float>(boss.full_hit_points());
    const auto up_to = [&](float share) {
        return canvas.clipped({bar.x, bar.y, bar.width * share, bar.height});
    };
    canvas.fill({0, 0, field_box.width, 34}, ink.with_alpha(0.72F));
    canvas.text(name_of(boss, language), {bar.x, 10}, lettering(15, gfx::white, gfx::Align::left));
    if (boss.is_fighting())
        canvas.text(language(boss.move().name), {bar.right(), 10}, lettering(15, gold, gfx::Align::right));
    canvas.shape(bar, {.fill = gfx::rgb(0x3a2748), .radius = 4});
    up_to(trail).shape(bar, {.fill = gfx::rgb(0xffe9c0), .radius = 4});
    up_to(std::min(trail, static_cast<float>(boss.hit_points()) / full))
        .shape(bar, {.fill = gfx::rgb(0xff8a8a), .fill_bottom = gfx::rgb(0xd81b4a), .radius = 4});
    float mark = bar.right();
    for (const BossPhase& phase : boss.kind().phases.first(boss.kind().phases.size() - 1)) {
        mark -= bar.width * static_cast<float>(phase.hit_points) / full;
        canvas.fill({mark - 1.5F, bar.y, 3, bar.height}, ink);
    }
}

}  // namespace

void draw_stage_title(const Scene& scene, const lang::Language& language) {
    const float shown = presence(scene.time() - 10, Campaign::title_ticks - 10);
    if (shown <= 0) return;
    const gfx::Canvas band = draw_band(scene.canvas, 270, 124 * shown, violet);
    const float slide = 160 * (1 - gfx::ease_out(gfx::progress(scene.time() - 10, 36)));
    band.text(language("thunder.stage-number", lang::number(scene.rules.stage_number())),
              {middle - slide, 237}, lettering(22, ice));
    band.text(language("stage." + std::string(scene.rules.stage().id)), {middle + slide, 284},
              lettering(52, gfx::white));
}

void draw_tally(const Scene& scene, const lang::Language& language, int ticks_since_cleared) {
    struct Line {
        std::string_view label;
        std::string value;
        gfx::Color color = gfx::white;
    };
    const float age = static_cast<float>(ticks_since_cleared - tally_opens) + scene.blend;
    const float shown = presence(age, Campaign::tally_ticks - tally_opens);
    if (shown <= 0) return;
    const Tally& tally = scene.rules.tally();
    const std::array<Line, tally_lines> lines{
        {{"hud.kills", lang::number(tally.kills)},
         {"thunder.grazes", lang::number(tally.grazes)},
         {"thunder.medals", lang::number(tally.medals)},
         {"thunder.health-bonus", "+" + lang::number(tally.health_bonus), mint},
         {"thunder.item-bonus", "+" + lang::number(tally.item_bonus), mint},
         {"hud.score", lang::number(scene.rules.score()), gold}}};
    const gfx::Canvas band = draw_band(scene.canvas, 340, 370 * shown, gold);
    band.text(language("thunder.stage-clear"), {middle, 204}, lettering(50, gold));
    float y = 270;
    float due = 0;
    for (const Line& line : lines) {
        due += tally_line_gap;
        const float arrived = gfx::ease_out(gfx::progress(age - due, 12));
        const gfx::Canvas row = band.shifted({40 * (1 - arrived), y}).faded(arrived);
        row.fill({70, -21, 340, 1}, violet.with_alpha(0.35F));
        row.text(language(line.label), {70, 0}, lettering(23, ice, gfx::Align::left));
        row.text(line.value, {410, 0}, lettering(26, line.color, gfx::Align::right));
        y += 42;
    }
}

void draw_boss_captions(const Scene& scene, const lang::Language& language, const Boss& boss, float trail) {
    if (boss.state() == Boss::State::arriving) draw_warning(scene, language, boss);
    draw_boss_health(scene, language, boss, trail);
    if (boss.state() != Boss::State::announcing) return;
    const float shown = presence(static_cast<float>(boss.ticks_in_state()), Boss::announcement_ticks);
    scene.canvas.text(language(boss.move().name), {middle, 50 + 8 * shown}, lettering(28, gold),
                      {.opacity = shown});
}

}  // namespace arcade::thunder
