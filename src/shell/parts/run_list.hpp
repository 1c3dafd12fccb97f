#pragma once

#include "arcade/game/descriptor.hpp"
#include "arcade/ui/paged_grid.hpp"

namespace arcade::shell {

/// A list of runs, a few to a page: what the kept runs and the replays have in common.
class RunList {
public:
    /// What a row says. Its buttons are the screen's to draw.
    struct Row {
        const game::Descriptor* game;  ///< Null for a file that has not been opened.
        std::string heading;
        std::string details;
    };

    /// `first_button` gives the id that takes the focus in a row.
    RunList(std::function<std::string(std::size_t index)> first_button, ui::Focus& focus);

    /// What it takes to show `count` runs comfortably.
    [[nodiscard]] static float height_for(std::size_t count);

    /// Calls `draw_row` for each run on the present page, or shows `if_empty`.
    void draw(const ui::Page& page, Box room, std::size_t count, std::string_view if_empty,
              const std::function<void(Box, std::size_t index)>& draw_row);
    void scroll(int steps) { grid_.scroll(steps); }
    void rewind() { grid_.show(0); }

    /// Draws a row, gives the page its game's colours, and returns room for the buttons: wide enough for a
    /// label if the row `is_roomy`, and for one more button if there `are_two`.
    static Box draw_row(ui::Page& page, Box box, const Row& row, bool are_two);
    [[nodiscard]] static bool is_roomy(Box row) { return row.width >= 600; }

private:
    ui::PagedGrid grid_;
};

}  // namespace arcade::shell
