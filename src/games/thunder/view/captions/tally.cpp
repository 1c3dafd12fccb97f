#include "arcade/gfx/easing.hpp"
#include "games/thunder/view/captions/captions.hpp"

namespace arcade::thunder {

void draw_tally(const Scene& scene, const lang::Language& language) {
    struct Line {
        std::string_view label;
        std::string value;
        gfx::Color color = gfx::white;
    };
    const float age = static_cast<float>(scene.rules.act_ticks() - tally_opens) + scene.blend;
    const float shown = presence(age, Campaign::tally_ticks - tally_opens);
    if (shown <= 0) return;
    const StageTally& tally = scene.rules.tally();
    const std::array<Line, tally_lines> lines{
        {{"hud.kills", lang::number(tally.kills)},
         {"thunder.grazes", lang::number(tally.grazes)},
         {"thunder.medals", lang::number(tally.medals)},
         {"thunder.health-bonus", "+" + lang::number(tally.health_bonus), mint},
         {"thunder.item-bonus", "+" + lang::number(tally.item_bonus), mint},
         {"hud.score", lang::number(scene.rules.score()), gold}}};
    const gfx::Canvas band = draw_band(scene.canvas, 340, 370 * shown, gold);
    band.text(language(tally.is_untouched ? "thunder.untouched" : "thunder.stage-clear"), {middle, 204},
              lettering(50, gold));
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

}  // namespace arcade::thunder
