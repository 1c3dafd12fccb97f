#include "arcade/gfx/easing.hpp"
#include "games/thunder/view/captions/captions.hpp"

namespace arcade::thunder {

void draw_report(const Scene& scene, const lang::Language& language) {
    struct Line {
        std::string_view label;
        std::string value;
        gfx::Color color = gfx::white;
    };
    const float age = static_cast<float>(scene.rules.phase_ticks() - report_opens) + scene.blend;
    const float shown = presence(age, Campaign::report_ticks - report_opens);
    if (shown <= 0) return;
    const StageReport& report = scene.rules.report();
    const std::array<Line, report_lines> lines{
        {{"hud.kills", lang::number(report.kills)},
         {"thunder.grazes", lang::number(report.grazes)},
         {"thunder.medals", lang::number(report.medals)},
         {"thunder.health-bonus", "+" + lang::number(report.health_bonus), mint},
         {"thunder.item-bonus", "+" + lang::number(report.item_bonus), mint},
         {"hud.score", lang::number(scene.rules.score()), gold}}};
    const gfx::Canvas band = draw_band(scene.canvas, 340, 370 * shown, gold);
    band.text(language(report.is_untouched ? "thunder.untouched" : "thunder.stage-clear"), {middle, 204},
              lettering(50, gold));
    float y = 270;
    float due = 0;
    for (const Line& line : lines) {
        due += report_line_gap;
        const float arrived = gfx::ease_out(gfx::progress(age - due, 12));
        const gfx::Canvas row = band.shifted({40 * (1 - arrived), y}).faded(arrived);
        row.fill({70, -21, 340, 1}, violet.with_alpha(0.35F));
        row.text(language(line.label), {70, 0}, lettering(23, ice, gfx::Align::left));
        row.text(line.value, {410, 0}, lettering(26, line.color, gfx::Align::right));
        y += 42;
    }
}

}  // namespace arcade::thunder
