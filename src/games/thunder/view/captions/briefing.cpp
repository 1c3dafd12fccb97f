#include "arcade/gfx/easing.hpp"
#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"
#include "games/thunder/view/captions/captions.hpp"
#include "games/thunder/view/portrait.hpp"

namespace arcade::thunder {
namespace {

void draw_dossier(const gfx::Canvas& canvas, Box box, const EnemyLook& portrait, std::string_view heading,
                  std::string_view words, gfx::Color color) {
    canvas.shape(box, {.fill = color.with_alpha(0.14F),
                       .radius = 10,
                       .border = 1.5F,
                       .border_color = color.with_alpha(0.6F)});
    draw_portrait(canvas, {box.x + 20, box.y + 3, box.width - 40, 76}, portrait);
    gfx::TextStyle style{.size = 20, .color = color, .max_width = box.width - 14};
    canvas.text(heading, {box.centre().x, box.y + 88}, style);
    style.size = 16;
    style.color = gfx::white;
    canvas.text(words, {box.centre().x, box.y + 110}, style);
}

}  // namespace

void draw_briefing(const Scene& scene, const lang::Language& language, const shooter::Preloader& art) {
    const Campaign& rules = scene.rules;
    const float made = art.share_made();
    const float age = static_cast<float>(rules.phase_ticks()) + scene.blend;
    const gfx::Canvas band =
        draw_band(scene.canvas, 300, 390 * presence(age, Campaign::briefing_ticks), violet);
    const float slide = 160 * (1 - gfx::ease_out(gfx::progress(age, 36)));
    const std::string stage = "stage." + std::string(rules.stage().id);
    band.text(language("thunder.stage-number", lang::number(rules.stage_number())), {middle - slide, 134},
              lettering(22, ice));
    band.text(language(stage), {middle + slide, 178}, lettering(50, gfx::white));
    ui::Paragraph(band, language(stage + ".briefing"), 20, 420).draw(band, {middle, 248}, gfx::white);

    const std::string ship = "ship." + std::string(rules.ship().model().id);
    const std::size_t encounter = rules.checkpoint().place.encounter;
    const BossKind& target =
        *(encounter > 0 ? rules.stage().encounters[encounter - 1] : rules.stage().encounters.back()).boss;
    draw_dossier(band, {30, 294, 204, 128},
                 {art_of(rules.ship().model(), rules.ship().grade()), fighter_size}, language(ship + ".name"),
                 language(ship + ".trait"), ice);
    draw_dossier(band, {246, 294, 204, 128}, look_of_boss(target.id), language("thunder.target"),
                 language("boss." + std::string(target.id)), gfx::rgb(0xff9aa8));

    ui::meter(band, {30, 438, 420, 12}, made, made < 1 ? violet : mint);
    band.text(language(made < 1 ? "thunder.loading" : "thunder.ready"), {middle, 471}, lettering(18, ice));
}

}  // namespace arcade::thunder
