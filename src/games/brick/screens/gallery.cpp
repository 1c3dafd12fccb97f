#include "games/brick/screens/gallery.hpp"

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

std::string card_id(std::size_t index) {
    return "card-" + std::to_string(index + 1);
}

/// Of the ways to lay out a page in `room`, the one with the largest pictures.
ui::Grid best_grid(Box room) {
    ui::Grid best{room};
    float widest = 0;
    for (std::size_t columns = 2; columns <= 5; ++columns) {
        const ui::Grid grid{room, columns, (Gallery::page_size + columns - 1) / columns};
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

Gallery::Gallery(game::Services& services, std::size_t chosen)
    : services_(services), chosen_(chosen), page_(chosen / page_size) {}

void Gallery::describe(nlohmann::json& detail) const {
    detail = {{"count", count()}, {"page", page_index() + 1}};
}

std::string Gallery::first_focus() const {
    return card_id(chosen_);
}

std::string Gallery::page_label() const {
    return std::to_string(page_index() + 1) + " / " + std::to_string(page_count());
}

void Gallery::compose(const ui::Page& page) {
    const bool is_tall = page.bounds.height > page.bounds.width;
    Box room = ui::dialog(page, is_tall ? Vec2{560, 770} : Vec2{1100, 488});
    Box top = ui::cut_top(room, ui::header_height);
    ui::header(page, top, heading(), [this] { services_.close(); });
    ui::button(page, ui::cut_right(top, 54), {.id = "guide", .icon = "help"},
               [this] { open_guide(services_); });
    Box footer = ui::cut_bottom(room, ui::header_height);

    const ui::Grid grid = best_grid(room);
    columns_ = grid.columns;
    const std::size_t first = page_index() * page_size;
    for (std::size_t index = first; index < std::min(first + page_size, count()); ++index)
        compose_card(page, grid[index - first], index);

    if (page_count() > 1) {
        ui::button(page, ui::cut_left(footer, 64), {.id = "previous", .icon = "left"}, [this] { turn(-1); });
        ui::button(page, ui::cut_right(footer, 64), {.id = "next", .icon = "right"}, [this] { turn(1); });
    }
    compose_footer(page, footer);
}

void Gallery::compose_card(const ui::Page& page, Box box, std::size_t index) {
    const Card look = card(index);
    const std::string id = card_id(index);
    const bool is_open = look.level != nullptr;
    const float lit = index == chosen_ ? 0.4F : 0.16F;
    Box face = ui::button_body(page, box, id, blended(page.panel, page.accent, is_open ? lit : 0.05F))
                   .grown(-card_padding);
    ui::focus_ring(page, box, id);
    page.targets.push_back({.id = id, .box = box, .press = [this, index] { pick(index); }});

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
    adorn(page, box, index);
}

/// Moving off the side of a page turns it.
bool Gallery::takes_direction(Vec2 toward, std::string_view focus) {
    const std::size_t first = page_index() * page_size;
    const std::size_t on_page = std::min(page_size, count() - first);
    for (std::size_t place = 0; place < on_page && page_count() > 1; ++place) {
        if (focus != card_id(first + place)) continue;
        const bool ends_row = place % columns_ == columns_ - 1 || place + 1 == on_page;
        const bool leaves = (toward.x > 0 && ends_row) || (toward.x < 0 && place % columns_ == 0);
        if (leaves) scroll(toward.x > 0 ? -1 : 1);
        return leaves;
    }
    return false;
}

void Gallery::scroll(int steps) {
    if (steps == 0) return;
    turn(steps > 0 ? -1 : 1);
    services_.move_focus(card_id(page_index() * page_size));
}

void Gallery::turn(int step) {
    page_ = (page_index() + (step > 0 ? 1 : page_count() - 1)) % page_count();
}

}  // namespace arcade::brick
