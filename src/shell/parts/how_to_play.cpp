#include "shell/parts/how_to_play.hpp"

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"

namespace arcade::shell {
namespace {

constexpr float lowest_well = hint_row_height + 10;
constexpr float usual_well = 104;
constexpr float tallest_well = 132;

/// Below this width a list puts its words under its pictures.
constexpr float wide_list = 190;

std::string goal_key(const Selection& selection) {
    return selection.mode().goal.empty() ? dotted(selection.game().id, "goal")
                                         : std::string(selection.mode().goal);
}

}  // namespace

std::vector<game::Legend> hints_for(const Selection& selection, Device device) {
    std::vector<game::Legend> hints;
    for (const game::Hint& hint :
         selection.mode().hints.empty() ? selection.game().hints : selection.mode().hints) {
        if (hint.device == device) hints.push_back({hint.picture, hint.text});
    }
    return hints;
}

void draw_hint_row(const gfx::Canvas& canvas, Box box, std::span<const game::Legend> hints,
                   const Prompts& prompts) {
    const ui::Grid cells{.box = ui::centred({180 * static_cast<float>(hints.size()), box.height}, box),
                         .columns = hints.size(),
                         .spacing = 6};
    for (std::size_t index = 0; index < hints.size(); ++index) {
        Box cell = cells[index];
        ui::line(canvas, ui::cut_bottom(cell, 22, 2), prompts.phrase(hints[index].text),
                 {.size = box.height > 80 ? 17.F : 16.F, .color = ui::palette::text});
        prompts.draw_hint_picture(canvas, ui::fitted({3, 2}, cell), hints[index].art);
    }
}

float hint_list_height(std::size_t count, float width) {
    return static_cast<float>(count) * (width >= wide_list ? 50 : hint_row_height);
}

void draw_hint_list(const gfx::Canvas& canvas, Box box, std::span<const game::Legend> hints,
                    const Prompts& prompts) {
    const ui::Grid rows{.box = box, .rows = hints.size(), .spacing = 4};
    for (std::size_t index = 0; index < hints.size(); ++index) {
        Box row = rows[index];
        if (row.height > 56) {
            draw_hint_row(canvas, row, hints.subspan(index, 1), prompts);
            continue;
        }
        prompts.draw_hint_picture(canvas, ui::cut_left(row, 68).grown(-2), hints[index].art);
        ui::line(canvas, row, prompts.phrase(hints[index].text),
                 {.size = 18, .color = ui::palette::text, .align = gfx::Align::left});
    }
}

HowToPlay::HowToPlay(const gfx::Canvas& canvas, const Prompts& prompts, const Selection& selection,
                     float width)
    : prompts_(prompts),
      goal_(canvas, prompts.language(goal_key(selection)), width >= 500 ? 20 : 18, width),
      controls_(hints_for(selection, prompts.device())),
      legend_(selection.mode().legend.empty() ? selection.game().legend : selection.mode().legend) {}

float HowToPlay::height() const {
    return goal_.height() + (legend_.empty() ? 1.F : 2.F) * (usual_well + ui::gap);
}

bool HowToPlay::draw(const ui::Page& page, Box box) const {
    const float beside_goal = box.height - goal_.height();
    const bool shows_legend = !legend_.empty() && beside_goal >= 2 * (lowest_well + ui::gap);
    const float well_height =
        std::clamp(beside_goal / (shows_legend ? 2.F : 1.F) - ui::gap, lowest_well, tallest_well);
    const auto draw_well = [&](std::span<const game::Legend> hints) {
        const Box row = ui::cut_bottom(box, well_height, 8);
        ui::well(page, row);
        draw_hint_row(page.canvas, row.grown({-7, -well_height / 14}), hints, prompts_);
    };
    const bool shows_controls = box.height >= well_height;
    if (shows_controls) draw_well(controls_);
    if (shows_legend) draw_well(legend_);
    const bool shows_goal = box.height >= goal_.height();
    if (shows_goal) goal_.draw(page.canvas, box.centre(), ui::palette::text);
    return shows_goal && shows_controls && (shows_legend || legend_.empty());
}

}  // namespace arcade::shell
