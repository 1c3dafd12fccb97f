#pragma once

#include "arcade/ui/layout.hpp"
#include "arcade/ui/widgets.hpp"

namespace arcade::ui {

/// A list to choose from, shown a grid at a time. It decides which items are on show, where and by what id,
/// and turns the pages by button, wheel, shoulder button and arrow. The screen draws what is in a cell:
///
///     for (const PagedGrid::Cell& cell : grid_.lay_out(page, {room, 5, 2}, sets.size()))
///         draw_set(card(page, cell, color, [this, index = cell.index] { pick(index); }), sets[cell.index]);
///     grid_.page_bar(page, footer);
///
/// A list that fits on one page needs only `lay_out`.
class PagedGrid {
public:
    struct Cell {
        std::size_t index = 0;  ///< In the whole list.
        std::string id;
        Box box;
    };

    struct Setup {
        /// The id of an item's target, from its `index` in the list or its `place` on the page.
        std::function<std::string(std::size_t index, std::size_t place)> id_of;
        /// Called when turning the page takes away the cell that has the focus. One page needs none.
        std::function<void(std::string_view id)> move_focus;
        /// The ids of the buttons that turn one page.
        std::string_view back_id = "page-back";
        std::string_view on_id = "page-on";
        bool wraps = false;  ///< The first page follows the last; otherwise turning stops at either end.
        /// The most items to a page, for a page that must not grow with its grid.
        std::optional<std::size_t> page_size;
    };

    /// It opens on the page that has the item `shown`.
    explicit PagedGrid(Setup setup, std::size_t shown = 0) : setup_(std::move(setup)), anchor_(shown) {}

    /// The cells on show of a list of `count` items. Call it each frame, before the rest. What was first on
    /// the page stays in view if the list or the grid changes size.
    const std::vector<Cell>& lay_out(const Page& page, const Grid& grid, std::size_t count);

    /// The items on show are from `first` up to `end`.
    [[nodiscard]] std::size_t first() const { return page_index() * per_page_; }
    [[nodiscard]] std::size_t end() const { return std::min(first() + per_page_, count_); }
    [[nodiscard]] std::size_t page_index() const { return std::min(anchor_ / per_page_, page_count() - 1); }
    [[nodiscard]] std::size_t page_count() const;
    /// Such as "2 / 14".
    [[nodiscard]] std::string page_label() const;
    /// The item that had the focus when it was laid out, if any did.
    [[nodiscard]] std::optional<std::size_t> focused() const;

    /// Turns to the page that has this item.
    void show(std::size_t index) { anchor_ = index; }
    /// For a screen's `scroll`. A focus that is on a cell keeps its place on the page.
    void scroll(int steps);
    /// For a screen's `takes_direction`: moving off the side of a page turns it. Leave it out if there are
    /// buttons beside the cells.
    bool takes_direction(Vec2 toward, std::string_view focus);

    /// Puts the buttons that turn the pages at the ends of `row`, and returns the room between. Many pages
    /// also get `page-far-back` and `page-far-on`; one page gets none.
    Box page_buttons(const Page& page, Box row);
    /// The same buttons, close round the `page_label`, in room that it takes off the left of `row`.
    void page_bar(const Page& page, Box& row);

private:
    [[nodiscard]] std::size_t page_after(int pages) const;
    [[nodiscard]] int leap() const;
    void turn(int pages);
    void focus_on(std::size_t place) const;

    Setup setup_;
    std::size_t anchor_;
    std::size_t count_ = 0;
    std::size_t per_page_ = 1;
    std::size_t columns_ = 1;
    std::vector<Cell> cells_;
    std::optional<std::size_t> focused_place_;
};

/// Makes a cell a raised card that can be picked. Returns its face, to draw on.
Box card(const Page& page, const PagedGrid::Cell& cell, gfx::Color color, std::function<void()> pick);

}  // namespace arcade::ui
