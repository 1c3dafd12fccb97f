#include "shell/hud/hud_layout.hpp"

#include "arcade/ui/layout.hpp"

namespace arcade::shell {
namespace {

constexpr float narrowest_side = 96;
constexpr float widest_panel = 250;
constexpr float strip_height = 64;
constexpr float tallest_strip = 92;
constexpr float widest_strip = 760;

}  // namespace

HudLayout::HudLayout(Box window, Vec2 field_size, bool has_buttons) {
    const Box between_sides =
        ui::fitted(field_size, window.grown({-std::max(narrowest_side, window.width / 8), 0}));
    Box room = window;
    ui::cut_top(room, strip_height, 0);
    ui::cut_bottom(room, has_buttons ? strip_height : 0, 0);
    const Box between_strips = ui::fitted(field_size, room);

    // Side panels show more, which is worth a few percent of the field.
    has_sides = between_sides.width >= 0.95F * between_strips.width;
    field = has_sides ? between_sides : between_strips;
    if (has_sides) {
        const float margin = std::clamp(field.x / 14, 6.F, 24.F);
        const float width = std::min(field.x - 2 * margin, widest_panel);
        const float top = std::max(field.y, margin);
        first = {field.x - margin - width, top, width, window.height - 2 * top};
        second = {field.right() + margin, top, width, first.height};
        return;
    }
    const float width = std::min(window.width, widest_strip);
    const float above = std::min(field.y, tallest_strip);
    const float below = std::min(window.bottom() - field.bottom(), tallest_strip + 20);
    first = Box{window.centre().x - width / 2, field.y - above, width, above}.grown({-6, -above / 12});
    second = Box{window.centre().x - width / 2, field.bottom(), width, below}.grown({-6, -below / 12});
}

}  // namespace arcade::shell
