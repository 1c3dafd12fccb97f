#include "shell/parts/postcard.hpp"

#include <format>

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/hud/readouts.hpp"
#include "shell/parts/decor.hpp"

namespace arcade::shell {
namespace {

constexpr gfx::PixelSize postcard_size{1200, 630};

void draw_postcard(ui::Page page, const Postcard& postcard, const Prompts& prompts) {
    const Run& run = postcard.run;
    const lang::Language& language = prompts.language;
    const game::Descriptor& game = run.selection().game();
    draw_game_backdrop(page, game);
    Box room = page.bounds.grown(-30);

    const Box place = ui::fitted(run.simulation().field(), {room.x, room.y, 600, room.height});
    const Box field = {room.x + (place.width < 500 ? 110.F : 0.F), place.y, place.width, place.height};
    ui::shadow(page.canvas, field, 16);
    page.canvas.shape(field.grown(5), {.fill = page.accent, .radius = 6});
    run.last_look().view().draw(page.canvas.inside(field, run.simulation().field()), prompts.frame(1));

    Box card =
        ui::centred({500, 560}, {field.right(), room.y, room.right() + 20 - field.right(), room.height});
    ui::shadow(page.canvas, card, 18);
    ui::panel(page, card, 26);
    card = card.grown(-24);
    page.canvas.picture("shell/logo", ui::fitted({640, 200}, ui::cut_top(card, 100, 14)));
    ui::line(page.canvas, ui::cut_top(card, 54, 0), language(dotted(game.id, "name")),
             {.size = 42, .color = page.accent});
    ui::line(page.canvas, ui::cut_top(card, 30, 0), run.title(language),
             {.size = 22, .color = ui::palette::quiet_text});
    const std::string player = run.is_autoplay() ? language("hud.computer") : postcard.player;
    const std::string date = lang::date(run.plan().daily.value_or(prompts.machine.today()));
    ui::line(page.canvas, ui::cut_bottom(card, 30),
             player.empty() ? date : std::format("{} · {}", player, date),
             {.size = 22, .color = ui::palette::text});
    if (postcard.code) {
        const Box ticket = ui::cut_bottom(card, 46);
        page.canvas.shape(ticket, {.fill = ui::palette::gold, .radius = 12});
        ui::caption(page.canvas, ticket.grown({-10, 0}), "ticket", *postcard.code, 26, ui::palette::ink);
    }
    draw_figures(page, ui::cut_bottom(card, 84), run.view().summary(), language);
    ui::line(page.canvas, card, lang::number(run.simulation().score()),
             {.size = 96, .color = ui::palette::gold});
    if (postcard.is_record) page.canvas.sprite("shell/trophy", {field.right(), 100}, {150, 150});
}

}  // namespace

void Postcard::save(const FileSaver& files, const Prompts& prompts) const {
    gfx::DrawList list;
    std::vector<ui::Target> no_targets;
    const ui::Focus no_focus;
    draw_postcard({.canvas = {list, files.machine.text_metrics(), postcard_size, 1, true},
                   .bounds = {0, 0, postcard_size.width, postcard_size.height},
                   .focus = no_focus,
                   .targets = no_targets},
                  *this, prompts);
    const std::string stem =
        std::format("arcade5-{}-{}", run.selection().game().id, run.simulation().score());
    files.save("notice.picture-saved", "notice.picture-not-saved",
               [stem, picture = files.machine.paint(list, postcard_size)](const Machine& machine) {
                   return machine.save_picture(picture, stem);
               });
}

}  // namespace arcade::shell
