#pragma once

#include "arcade/ui/page.hpp"

namespace arcade::ui {

struct Button {
    std::string_view id;
    std::string_view icon;
    std::string_view label;
    bool primary = false;
    Target::Reach reach = Target::Reach::both;
    std::string_view detail;  ///< A second line, in small letters.
};

void button(const Page& page, Box box, const Button& look, std::function<void()> press);

/// A button that is dimmed, and does nothing, while it is of no use. It keeps its place and the focus.
void dimmable_button(const Page& page, Box box, const Button& look, bool is_usable,
                     std::function<void()> press);

/// Draws a button's body, and returns its face, which sinks while it is held.
Box button_body(const Page& page, Box box, std::string_view id, gfx::Color color);

/// The ring round the target that the keys are on, if that is `id`.
void focus_ring(const Page& page, Box box, std::string_view id, float radius = 14);

struct Choice {
    std::string_view id;
    std::string_view label;
};

/// A row of which one is picked. Each choice is a target named `<id>-<choice id>`.
void choices(const Page& page, Box box, std::string_view id, std::span<const Choice> all,
             std::string_view picked, const std::function<void(std::string_view)>& pick);

/// A value between the buttons `<id>-previous` and `<id>-next`. Without `step` it is only a label.
void stepper(const Page& page, Box box, std::string_view id, std::string_view label,
             const std::function<void(int)>& step);

/// A level from 0 to `most`, between the buttons `<id>-down` and `<id>-up`. A pointer sets it on `<id>-bar`.
void slider(const Page& page, Box box, std::string_view id, int level, int most,
            const std::function<void(int)>& set);

/// A switch at the right end of `row`, all of which is its target.
void toggle(const Page& page, Box row, std::string_view id, bool on, std::function<void(bool)> set);

}  // namespace arcade::ui
