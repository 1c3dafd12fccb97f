#include "shell/hud/readouts.hpp"

#include "arcade/core/overloaded.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"

namespace arcade::shell {
namespace {

constexpr float timer_pitch = 32;

void draw_pips(const gfx::Canvas& canvas, Box box, const game::Pips& pips) {
    const auto capacity = static_cast<std::size_t>(std::max(pips.capacity, 1));
    const ui::Grid places{
        .box = ui::fitted({static_cast<float>(capacity), 1}, box), .columns = capacity, .spacing = 0};
    for (std::size_t index = 0; index < capacity; ++index) {
        const bool is_lost = std::cmp_greater_equal(index, pips.count);
        canvas.picture(pips.art, places[index].grown(-1), gfx::Fit::contain,
                       {.tint = is_lost ? gfx::black.with_alpha(0.5F) : gfx::white});
    }
}

void draw_badge(const gfx::Canvas& canvas, Vec2 at, std::string_view words, gfx::Color fill, gfx::Color ink) {
    canvas.shape(Box::around(at, {20, 20}), {.fill = fill, .radius = 10});
    canvas.text(words, at, {.size = 14, .color = ink, .max_width = 17});
}

}  // namespace

void draw_readout(const gfx::Canvas& canvas, Box box, std::string_view label,
                  const game::Readout::Value& value, gfx::Color color) {
    const float label_size = std::clamp(box.height * 0.28F, 13.F, 16.F);
    canvas.text(label, ui::cut_top(box, label_size * 1.4F, 0).centre(),
                {.size = label_size, .color = ui::palette::quiet_text, .max_width = box.width});
    std::visit(
        Overloaded{[&](const std::string& words) {
                       canvas.text(words, box.centre(),
                                   {.size = box.height * 0.8F, .color = color, .max_width = box.width});
                   },
                   [&](const game::Pips& pips) { draw_pips(canvas, box, pips); },
                   [&](const game::Bar& bar) {
                       ui::meter(canvas, ui::centred({box.width - 4, 18}, box), bar.fraction, bar.color);
                   },
                   [&](const game::Drawing& draw) { draw(canvas, box); }},
        value);
}

void draw_figures(const ui::Page& page, Box box, std::span<const game::Figure> figures,
                  const lang::Language& language) {
    ui::well(page, box);
    const ui::Grid cells{box.grown(-8), figures.size()};
    for (std::size_t index = 0; index < figures.size(); ++index) {
        draw_readout(page.canvas, cells[index], language(figures[index].label), figures[index].value);
    }
}

bool timers_fit(Box room, std::size_t count) {
    return room.height >= timer_pitch * static_cast<float>(count);
}

void draw_timers(const ui::Page& page, Box room, std::span<const game::Timer> timers) {
    // A panel's are as wide as it; over the field they stay small.
    const float width = room.width <= 250 && room.width >= 130 ? room.width : 84;
    for (const game::Timer& timer : timers) {
        Box row = ui::cut_top(room, timer_pitch - 4, 4);
        row = ui::cut_left(row, width);
        page.canvas.shape(row, {.fill = ui::palette::night.with_alpha(0.6F), .radius = 14});
        page.canvas.picture(timer.art, ui::cut_left(row, 28, 2).grown(-2), gfx::Fit::contain);
        ui::meter(page.canvas, {row.x, row.centre().y - 4.5F, row.width - 9, 9}, timer.fraction,
                  ui::palette::gold);
    }
}

void draw_hud_button(const ui::Page& page, Box box, const game::HudButton& button, Device device) {
    const bool is_empty = button.count == 0;
    const Box face =
        ui::button_body(page, box, button.id, blended(page.panel, page.accent, is_empty ? 0 : 0.16F));
    page.canvas.picture(button.art, ui::fitted({1, 1}, face.grown(-face.height / 8)), gfx::Fit::contain,
                        {.tint = gfx::white.with_alpha(is_empty ? 0.3F : 1)});
    if (button.chosen && (device == Device::mouse || device == Device::pad)) {
        page.canvas.shape(box.grown(2), {.radius = 15, .border = 3, .border_color = ui::palette::gold});
    }
    if (button.count > 0) {
        draw_badge(page.canvas, {face.right() - 12, face.bottom() - 12}, std::to_string(*button.count),
                   is_empty ? ui::palette::night : ui::palette::gold,
                   is_empty ? ui::palette::quiet_text : ui::palette::ink);
    }
    if (device == Device::keyboard && !button.key.empty()) {
        ui::line(page.canvas, {face.x + 7, face.y + 3, face.width - 14, 18}, button.key,
                 {.size = 14, .color = ui::palette::quiet_text, .align = gfx::Align::left});
    }
}

}  // namespace arcade::shell
