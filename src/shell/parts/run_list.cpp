#include "shell/parts/run_list.hpp"

#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/decor.hpp"

namespace arcade::shell {
namespace {

constexpr std::size_t most_rows = 4;
constexpr float usual_row = 106;
constexpr float lowest_row = 76;
constexpr float footer_height = ui::touch_size + ui::gap;

}  // namespace

RunList::RunList(std::function<std::string(std::size_t index)> first_button, ui::Focus& focus)
    : grid_({.id_of = [first_button = std::move(first_button)](std::size_t index,
                                                               std::size_t) { return first_button(index); },
             .move_focus = [&focus](std::string_view id) { focus.set(id); },
             .wraps = true}) {}

float RunList::height_for(std::size_t count) {
    return usual_row * static_cast<float>(std::clamp<std::size_t>(count, 1, most_rows)) +
           (count > most_rows ? footer_height : 0);
}

void RunList::draw(const ui::Page& page, Box room, std::size_t count, std::string_view if_empty,
                   const std::function<void(Box, std::size_t index)>& draw_row) {
    if (count == 0) ui::line(page.canvas, room, if_empty, {.size = 20, .color = ui::palette::quiet_text});
    const auto rows_in = [](float height) {
        return std::clamp<std::size_t>(static_cast<std::size_t>(height / lowest_row), 1, most_rows);
    };
    const Box footer =
        ui::cut_bottom(room, count > rows_in(room.height) ? footer_height : 0, 0).moved({0, ui::gap / 2});
    const std::size_t rows = rows_in(room.height);
    room.height = std::min(room.height, usual_row * static_cast<float>(rows));
    for (const ui::PagedGrid::Cell& cell : grid_.lay_out(page, {room, 1, rows, room.height / 45}, count))
        draw_row(cell.box, cell.index);
    if (grid_.page_count() <= 1) return;
    ui::line(page.canvas, grid_.page_buttons(page, ui::centred({340, ui::touch_size}, footer)),
             grid_.page_label(), {.size = 19, .color = ui::palette::text});
}

Box RunList::draw_row(ui::Page& page, Box box, const Row& row, bool are_two) {
    const bool has_room = is_roomy(box);
    if (row.game != nullptr) use_theme(page, row.game->theme);
    ui::panel(page, box);
    box = box.grown(-6);
    if (has_room && row.game != nullptr) {
        ui::framed(
            page.canvas, ui::cut_left(box, box.height * 1.2F, 12), page.panel,
            [&](const gfx::Canvas& canvas, Box picture) { draw_card_art(canvas, picture, *row.game); });
    }
    const float buttons_width = (has_room ? 164.F : 62.F) + (are_two ? 60.F : 0.F);
    const Box buttons = ui::centred({buttons_width - 8, 54}, ui::cut_right(box, buttons_width, 4));

    const ui::Paragraph details(page.canvas, row.details, has_room ? 16 : 14, box.width);
    Box text = ui::centred({box.width, 28 + details.height()}, box);
    ui::line(page.canvas, ui::cut_top(text, 28, 0), row.heading, {.size = 22, .color = ui::palette::gold});
    details.draw(page.canvas, text.centre(), ui::palette::text);
    return buttons;
}

}  // namespace arcade::shell
