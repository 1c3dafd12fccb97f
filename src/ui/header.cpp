#include "arcade/ui/header.hpp"

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"

namespace arcade::ui {

void header(const Page& page, Box box, std::string_view title, std::function<void()> back) {
    constexpr float button_width = 52;
    caption(page.canvas, box.grown({-button_width - gap, 0}), {}, title, 32, page.accent);
    button(page, cut_left(box, button_width), {.id = "back", .icon = "back"}, std::move(back));
}

}  // namespace arcade::ui
