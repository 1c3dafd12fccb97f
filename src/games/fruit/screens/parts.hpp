#pragma once

#include "arcade/ui/widgets.hpp"

// Small things that the theme screens share.
namespace arcade::fruit {

inline constexpr float tool_row_height = 52;
inline constexpr float tool_width = 52;

/// A button that is dimmed, and does nothing, while it is of no use. It keeps its place and the focus.
void tool_button(const ui::Page& page, Box box, const ui::Button& look, bool is_usable,
                 std::function<void()> press);

/// A sunken tile that can be pressed, and is lit when it `is_picked`.
void tile(const ui::Page& page, Box box, const std::string& id, bool is_picked, std::function<void()> press);

/// A number on a small disc.
void number_badge(const gfx::Canvas& canvas, Vec2 centre, std::size_t number, gfx::Color fill,
                  gfx::Color ink);

/// Shows a long list a page at a time.
class Pager {
public:
    /// Call it each frame, before the rest. What was first on the page stays in view if pages change size.
    void lay_out(std::size_t count, std::size_t per_page);

    [[nodiscard]] std::size_t first() const { return page() * per_page_; }
    [[nodiscard]] std::size_t end() const { return std::min(first() + per_page_, count_); }

    void show(std::size_t index) { anchor_ = index; }
    /// It stops at either end.
    void turn(int pages);

    /// Takes room off the left of `row` for its buttons, if there is more than one page.
    void draw(const ui::Page& page, Box& row);

private:
    [[nodiscard]] std::size_t page() const { return std::min(anchor_ / per_page_, page_count() - 1); }
    [[nodiscard]] std::size_t page_count() const {
        return std::max<std::size_t>((count_ + per_page_ - 1) / per_page_, 1);
    }

    std::size_t count_ = 0;
    std::size_t per_page_ = 1;
    std::size_t anchor_ = 0;
};

}  // namespace arcade::fruit
