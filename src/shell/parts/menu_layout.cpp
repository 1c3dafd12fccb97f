#include "shell/parts/menu_layout.hpp"

namespace arcade::shell {

MenuLayout::MenuLayout(Box window, std::size_t games, std::size_t tool_count) {
    const float aspect = window.width / window.height;
    const bool is_one_row = aspect >= 1.45F && window.width >= 160 * static_cast<float>(games);
    const float spacing = std::clamp(window.width / 64, 10.F, 20.F);
    Box room = ui::centred(is_one_row ? Vec2{1320, 740} : Vec2{920, 1120}, window.grown(-spacing));
    ui::cut_top(room, room.height / 100, 0);
    logo = ui::cut_top(room, std::clamp(room.height * 0.2F - 20, 64.F, 130.F), spacing + 4);
    if (is_one_row) {
        tools = {ui::centred({200 * static_cast<float>(std::max<std::size_t>(tool_count, 5)), 52},
                             ui::cut_bottom(room, room.height / 6.5F, 4)),
                 tool_count, 1, 14};
        cards = {ui::centred({room.width, room.width / 2.9F}, room), games, 1, spacing};
        return;
    }
    const std::size_t columns = aspect >= 0.85F ? 3 : 2;
    cards = {room, columns, games / columns + 1, spacing};
    const bool fits_one_column =
        std::min(cards[games].height, 300.F) >= static_cast<float>(tool_count) * (ui::touch_size + 6);
    const bool fits_two_columns = cards[games].width >= 330;
    const Box cell = ui::centred({fits_two_columns && !fits_one_column ? 400.F : 280.F, 300}, cards[games]);
    const bool has_three_rows = cell.height >= 3 * (ui::touch_size + 6);
    labels_tools = fits_one_column || (fits_two_columns && has_three_rows);
    const bool is_flat = !labels_tools && (cell.width > 1.3F * cell.height || !has_three_rows);
    const std::size_t across = fits_one_column ? 1 : is_flat ? 3 : 2;
    tools = {cell, across, (tool_count + across - 1) / across, 7};
}

}  // namespace arcade::shell
