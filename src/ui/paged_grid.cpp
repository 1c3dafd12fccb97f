#include "arcade/ui/paged_grid.hpp"

#include "arcade/ui/surfaces.hpp"

namespace arcade::ui {
namespace {

constexpr float button_gap = 5;
constexpr float label_width = 66;
constexpr std::size_t leaps_through_list = 12;

}  // namespace

const std::vector<PagedGrid::Cell>& PagedGrid::lay_out(const Page& page, const Grid& grid,
                                                       std::size_t count) {
    count_ = count;
    columns_ = grid.columns;
    const std::size_t room = grid.columns * grid.rows;
    per_page_ = std::max<std::size_t>(std::min(room, setup_.page_size.value_or(room)), 1);
    cells_.clear();
    focused_place_.reset();
    for (std::size_t index = first(); index < end(); ++index) {
        const std::size_t place = index - first();
        cells_.push_back({index, setup_.id_of(index, place), grid[place]});
        if (cells_.back().id == page.focus.id()) focused_place_ = place;
    }
    return cells_;
}

std::size_t PagedGrid::page_count() const {
    return std::max<std::size_t>((count_ + per_page_ - 1) / per_page_, 1);
}

std::string PagedGrid::page_label() const {
    return std::to_string(page_index() + 1) + " / " + std::to_string(page_count());
}

std::optional<std::size_t> PagedGrid::focused() const {
    if (!focused_place_) return {};
    return cells_[*focused_place_].index;
}

void PagedGrid::scroll(int steps) {
    if (page_after(-steps) == page_index()) return;
    turn(-steps);
    if (focused_place_) focus_on(*focused_place_);
}

bool PagedGrid::takes_direction(Vec2 toward, std::string_view focus) {
    const auto place = static_cast<std::size_t>(std::ranges::find(cells_, focus, &Cell::id) - cells_.begin());
    if (place == cells_.size() || toward.x == 0) return false;
    const int pages = toward.x > 0 ? 1 : -1;
    const std::size_t column = place % columns_;
    const bool is_at_side = pages > 0 ? column + 1 == columns_ || place + 1 == cells_.size() : column == 0;
    if (!is_at_side || page_after(pages) == page_index()) return false;
    turn(pages);
    focus_on(pages > 0 ? 0 : per_page_ - 1);
    return true;
}

Box PagedGrid::page_buttons(const Page& page, Box row) {
    if (page_count() == 1) return row;
    const auto turner = [&](Box box, const Button& look, int pages) {
        dimmable_button(page, box, look, page_after(pages) != page_index(), [this, pages] { turn(pages); });
    };
    if (leap() > 1) turner(cut_left(row, touch_size, button_gap), {"page-far-back", "far-left"}, -leap());
    turner(cut_left(row, touch_size, button_gap), {setup_.back_id, "left"}, -1);
    const Box far_on = leap() > 1 ? cut_right(row, touch_size, button_gap) : Box{};
    turner(cut_right(row, touch_size, button_gap), {setup_.on_id, "right"}, 1);
    if (leap() > 1) turner(far_on, {"page-far-on", "far-right"}, leap());
    return row;
}

void PagedGrid::page_bar(const Page& page, Box& row) {
    if (page_count() == 1) return;
    const float buttons = leap() > 1 ? 4 : 2;
    const Box bar = cut_left(row, label_width + buttons * (touch_size + button_gap));
    caption(page.canvas, page_buttons(page, bar), {}, page_label(), 17, palette::quiet_text);
}

std::size_t PagedGrid::page_after(int pages) const {
    const auto count = static_cast<int>(page_count());
    const int wanted = static_cast<int>(page_index()) + pages;
    return static_cast<std::size_t>(setup_.wraps ? (wanted % count + count) % count
                                                 : std::clamp(wanted, 0, count - 1));
}

int PagedGrid::leap() const {
    return static_cast<int>(page_count() / leaps_through_list);
}

void PagedGrid::turn(int pages) {
    show(page_after(pages) * per_page_);
}

void PagedGrid::focus_on(std::size_t place) const {
    const std::size_t index = std::min(first() + place, end() - 1);
    setup_.move_focus(setup_.id_of(index, index - first()));
}

Box card(const Page& page, const PagedGrid::Cell& cell, gfx::Color color, std::function<void()> pick) {
    const Box face = button_body(page, cell.box, cell.id, color);
    focus_ring(page, cell.box, cell.id);
    page.targets.push_back({.id = cell.id, .box = cell.box, .press = std::move(pick)});
    return face;
}

}  // namespace arcade::ui
