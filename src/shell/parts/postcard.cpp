#include "shell/parts/postcard.hpp"

#include <format>

#include "arcade/core/paths.hpp"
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
    // Where the player is a ship that has just blown up, the field has nothing left to show.
    if (game.touch == game::TouchStyle::drag_and_fire) {
        draw_card_art(page.canvas, field, game);
    } else {
        run.view().draw(page.canvas.inside(field, run.simulation().field()), prompts.frame(1));
    }

    Box card =
        ui::centred({500, 520}, {field.right(), room.y, room.right() + 20 - field.right(), room.height});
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
    draw_figures(page, ui::cut_bottom(card, 84), run.view().summary(), language);
    ui::line(page.canvas, card, lang::number(run.simulation().score()),
             {.size = 96, .color = ui::palette::gold});
    if (postcard.is_record) page.canvas.sprite("shell/trophy", {field.right(), 100}, {150, 150});
}

}  // namespace

void PostcardMaker::save(const Postcard& postcard, const Prompts& prompts) const {
    gfx::DrawList list;
    std::vector<ui::Target> no_targets;
    const ui::Focus no_focus;
    draw_postcard({.canvas = {list, machine.text_metrics(), postcard_size, 1, true},
                   .bounds = {0, 0, postcard_size.width, postcard_size.height},
                   .focus = no_focus,
                   .targets = no_targets},
                  postcard, prompts);
    const std::string stem =
        std::format("arcade5-{}-{}", postcard.run.selection().game().id, postcard.run.simulation().score());
    jobs.run([maker = *this, stem, picture = machine.paint(list, postcard_size)]() -> jobs::Jobs::Completion {
        try {
            return [maker, path = maker.machine.save_picture(picture, stem)] {
                maker.feedback.notify("notice.picture-saved", utf8_of(path), "check");
            };
        } catch (const std::runtime_error& error) {
            return [maker, cause = std::string(error.what())] {
                maker.feedback.notify("notice.picture-not-saved", cause);
            };
        }
    });
}

}  // namespace arcade::shell
