#include "shell/parts/how_to_play.hpp"

#include "arcade/shell/selection.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"

namespace arcade::shell {
namespace {

constexpr float well_height = hint_row_height + 14;

/// Below this width a list puts its words under its pictures.
constexpr float wide_list = 190;

}  // namespace

std::vector<game::Legend> hints_for(const game::Descriptor& game, Device device) {
    std::vector<game::Legend> hints;
    for (const game::Hint& hint : game.hints) {
        if (hint.device == device) hints.push_back({hint.picture, hint.text});
    }
    return hints;
}

void draw_hint_row(const gfx::Canvas& canvas, Box box, std::span<const game::Legend> hints,
                   const lang::Language& language) {
    const ui::Grid cells{.box = ui::centred({180 * static_cast<float>(hints.size()), box.height}, box),
                         .columns = hints.size(),
                         .spacing = 6};
    for (std::size_t index = 0; index < hints.size(); ++index) {
        Box cell = cells[index];
        ui::caption(canvas, ui::cut_bottom(cell, 22, 2), {}, language(hints[index].text), 16,
                    ui::palette::text);
        canvas.picture(hints[index].art, ui::fitted({3, 2}, cell), gfx::Fit::contain);
    }
}

float hint_list_height(std::size_t count, float width) {
    return static_cast<float>(count) * (width >= wide_list ? 50 : hint_row_height);
}

void draw_hint_list(const gfx::Canvas& canvas, Box box, std::span<const game::Legend> hints,
                    const lang::Language& language) {
    const ui::Grid rows{.box = box, .rows = hints.size(), .spacing = 4};
    for (std::size_t index = 0; index < hints.size(); ++index) {
        Box row = rows[index];
        if (row.height > 56) {
            draw_hint_row(canvas, row, hints.subspan(index, 1), language);
            continue;
        }
        canvas.picture(hints[index].art, ui::cut_left(row, 68).grown(-2), gfx::Fit::contain);
        canvas.text(
            language(hints[index].text), {row.x, row.centre().y},
            {.size = 18, .color = ui::palette::text, .align = gfx::Align::left, .max_width = row.width});
    }
}

HowToPlay::HowToPlay(const gfx::Canvas& canvas, const game::Descriptor& game, Device device,
                     const lang::Language& language, float width)
    : language_(language),
      goal_(canvas, language(dotted(game.id, "goal")), 18, width),
      controls_(hints_for(game, device)),
      legend_(game.legend) {}

float HowToPlay::height() const {
    return goal_.height() + (legend_.empty() ? 1.F : 2.F) * (well_height + ui::gap);
}

void HowToPlay::draw(const ui::Page& page, Box box) const {
    const auto draw_well = [&](std::span<const game::Legend> hints) {
        const Box row = ui::cut_bottom(box, well_height);
        ui::well(page, row);
        draw_hint_row(page.canvas, row.grown(-7), hints, language_);
    };
    const bool has_room_for_all = box.height + 1 >= height();
    if (box.height >= well_height) draw_well(controls_);
    if (has_room_for_all && !legend_.empty()) draw_well(legend_);
    if (box.height + 1 >= goal_.height()) goal_.draw(page.canvas, box.centre(), ui::palette::text);
}

}  // namespace arcade::shell
