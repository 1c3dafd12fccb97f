#include "games/fruit/screens/parts.hpp"

#include <fmt/core.h>

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"

namespace arcade::fruit {

void tool_button(const ui::Page& page, Box box, const ui::Button& look, bool is_usable,
                 std::function<void()> press) {
    if (is_usable) return ui::button(page, box, look, std::move(press));
    ui::Page dimmed = page;
    dimmed.canvas = page.canvas.faded(0.35F);
    dimmed.shows_focus = false;
    ui::button(dimmed, box, look, [] {});
    ui::focus_ring(page, box, look.id);
}

void tile(const ui::Page& page, Box box, const std::string& id, bool is_picked, std::function<void()> press) {
    if (is_picked) {
        page.canvas.shape(box, {.fill = blended(page.panel, page.accent, 0.3F),
                                .radius = 12,
                                .border = 3,
                                .border_color = page.accent});
    } else {
        ui::well(page, box);
    }
    ui::focus_ring(page, box.grown(-1), id, 11);
    page.targets.push_back({.id = id, .box = box, .press = std::move(press)});
}

void number_badge(const gfx::Canvas& canvas, Vec2 centre, std::size_t number, gfx::Color fill,
                  gfx::Color ink) {
    canvas.disc({centre, 12}, fill);
    canvas.text(std::to_string(number), centre, {.size = 15, .color = ink});
}

void Pager::lay_out(std::size_t count, std::size_t per_page) {
    count_ = count;
    per_page_ = per_page;
}

void Pager::turn(int pages) {
    const int wanted = std::clamp(static_cast<int>(page()) + pages, 0, static_cast<int>(page_count()) - 1);
    anchor_ = static_cast<std::size_t>(wanted) * per_page_;
}

void Pager::draw(const ui::Page& page, Box& row) {
    if (page_count() == 1) return;
    const int leap = static_cast<int>(page_count()) / 12;
    const auto turner = [&](std::string_view id, std::string_view icon, int pages) {
        const bool can_turn = pages < 0 ? first() > 0 : end() < count_;
        tool_button(page, ui::cut_left(row, ui::touch_size, 5), {id, icon}, can_turn,
                    [this, pages] { turn(pages); });
    };
    if (leap > 1) turner("page-far-back", "far-left", -leap);
    turner("page-back", "left", -1);
    ui::caption(page.canvas, ui::cut_left(row, 66, 5), {},
                fmt::format("{} / {}", this->page() + 1, page_count()), 17, ui::palette::quiet_text);
    turner("page-on", "right", 1);
    if (leap > 1) turner("page-far-on", "far-right", leap);
    ui::cut_left(row, 0, 5);
}

}  // namespace arcade::fruit
