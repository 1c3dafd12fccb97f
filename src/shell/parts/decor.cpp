#include "shell/parts/decor.hpp"

#include "arcade/ui/surfaces.hpp"

namespace arcade::shell {

void draw_night(const ui::Page& page) {
    page.canvas.shape(page.bounds, {.fill = ui::palette::night, .fill_bottom = ui::palette::dusk});
    page.canvas.picture("shell/backdrop", page.bounds, gfx::Fit::cover);
}

void use_theme(ui::Page& page, const game::Theme& theme) {
    page.accent = theme.accent;
    page.panel = theme.panel;
}

void draw_game_scenery(const gfx::Canvas& canvas, Box box, const game::Descriptor& game) {
    // Or a seam in the art would let the last frame through. Under opaque art it is never drawn.
    canvas.fill(box, ui::palette::night);
    canvas.picture(std::string(game.id) + "/backdrop", box, gfx::Fit::cover);
}

void draw_game_backdrop(ui::Page& page, const game::Descriptor& game) {
    use_theme(page, game.theme);
    draw_game_scenery(page.canvas, page.bounds, game);
}

void draw_card_art(const gfx::Canvas& canvas, Box box, const game::Descriptor& game) {
    canvas.picture(std::string(game.id) + "/card", box, gfx::Fit::cover);
}

void draw_rank(const gfx::Canvas& canvas, Box box, std::size_t rank) {
    constexpr std::array medals{"shell/medals/gold", "shell/medals/silver", "shell/medals/bronze"};
    if (rank <= medals.size()) return canvas.picture(medals.at(rank - 1), box, gfx::Fit::contain);
    ui::caption(canvas, box, {}, std::to_string(rank), std::min(box.height * 0.62F, 22.F),
                ui::palette::quiet_text);
}

}  // namespace arcade::shell
