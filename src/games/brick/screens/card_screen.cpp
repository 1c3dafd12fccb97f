#include "games/brick/screens/card_screen.hpp"

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "games/brick/screens/screens.hpp"
#include "games/brick/view/thumbnail.hpp"

namespace arcade::brick {
namespace {

constexpr float card_words_height = 42;
constexpr float card_padding = 5;

/// Of the ways to lay out a page in `room`, the one with the largest pictures.
ui::Grid best_grid(Box room) {
    ui::Grid best{room};
    float widest = 0;
    for (std::size_t columns = 2; columns <= 5; ++columns) {
        const ui::Grid grid{room, columns, (CardScreen::page_size + columns - 1) / columns};
        Box cell = grid[0];
        ui::cut_bottom(cell, card_words_height, 0);
        const float width = ui::fitted(thumbnail_shape, cell.grown(-card_padding)).width;
        if (width <= widest) continue;
        widest = width;
        best = grid;
    }
    return best;
}

}  // namespace

CardScreen::CardScreen(const game::Services& services, std::size_t first)
    : services_(services),
      first_(first),
      grid_({.id_of = [](std::size_t index, std::size_t /*place*/) { return card_id(index); },
             .move_focus = [this](std::string_view id) { services_.navigation.move_focus(id); },
             .back_id = "previous",
             .on_id = "next",
             .wraps = true,
             .page_size = page_size},
            first) {}

void CardScreen::describe(nlohmann::json& detail) const {
    detail = {{"count", count()}, {"page", grid_.page_index() + 1}};
}

std::string CardScreen::first_focus() const {
    return card_id(first_);
}

void CardScreen::compose(const ui::Page& page) {
    const bool is_tall = page.bounds.height > page.bounds.width;
    Box room = ui::dialog(page, is_tall ? Vec2{560, 770} : Vec2{1100, 488});
    Box top = ui::cut_top(room, ui::header_height);
    const Box footer = ui::cut_bottom(room, ui::header_height);
    const auto& cells = grid_.lay_out(page, best_grid(room), count());

    ui::header(page, top, heading(), [this] { services_.navigation.close(); });
    ui::button(page, ui::cut_right(top, 54), {.id = "guide", .icon = "help"},
               [this] { open_guide(services_.navigation, services_.language); });
    for (const ui::PagedGrid::Cell& cell : cells) compose_card(page, cell);
    compose_footer(page, grid_.page_buttons(page, footer));
}

void CardScreen::compose_card(const ui::Page& page, const ui::PagedGrid::Cell& cell) {
    const Card look = card(cell.index);
    const bool is_open = look.level != nullptr;
    const float lit = look.is_chosen ? 0.4F : 0.16F;
    Box face = ui::card(page, cell, blended(page.panel, page.accent, is_open ? lit : 0.05F), look.pick)
                   .grown(-card_padding);

    Box words = ui::cut_bottom(face, card_words_height - 6, 2);
    ui::caption(page.canvas, ui::cut_top(words, look.note.empty() ? words.height : 20, 0), {}, look.title, 18,
                is_open ? ui::palette::text : ui::palette::quiet_text);
    // A note that would have to be set too small to read gives up its second part.
    const bool is_long = page.canvas.text_width(look.note, 12) > words.width;
    ui::caption(page.canvas, words, look.badge,
                is_long ? look.note.substr(0, look.note.find(" · ")) : look.note, 13,
                look.badge.empty() ? ui::palette::quiet_text : ui::palette::gold);
    const Box picture = ui::fitted(thumbnail_shape, face);
    if (is_open) {
        draw_thumbnail(page.canvas, picture, *look.level, *look.world);
    } else {
        page.canvas.picture(look.world->art, picture, gfx::Fit::cover);
        page.canvas.picture("brick/padlock", picture.grown(-picture.height / 4), gfx::Fit::contain);
    }
    adorn(page, cell.box, cell.index);
}

}  // namespace arcade::brick
