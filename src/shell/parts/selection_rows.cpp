#include "shell/parts/selection_rows.hpp"

#include "arcade/ui/layout.hpp"
#include "arcade/ui/widgets.hpp"

namespace arcade::shell {
namespace {

constexpr std::string_view mode_row = "mode";

}  // namespace

SelectionRows::SelectionRows(GameHost& host, const lang::Language& language)
    : host_(host), language_(language) {
    game::Option modes{mode_row};
    for (const game::Mode& mode : host.game().modes) modes.values.push_back(mode.id);
    if (modes.values.size() > 1) rows_.push_back(modes);
    for (const game::Option& option : host.selection().mode().options) {
        option.open_with_icon.empty() ? rows_.push_back(option) : open_options_.push_back(&option);
    }
}

float SelectionRows::height_for(const game::Descriptor& game, const game::Mode& mode) {
    const auto closed = std::ranges::count(mode.options, "", &game::Option::open_with_icon);
    const auto rows = (game.modes.size() > 1 ? 1 : 0) + closed + (closed < std::ssize(mode.options) ? 1 : 0);
    return static_cast<float>(rows) * (ui::touch_size + ui::gap);
}

void SelectionRows::draw(const ui::Page& page, Box room) const {
    for (const game::Option& row : rows_) draw_choices(page, ui::cut_top(room, ui::touch_size), row);
    const ui::Grid cells{ui::cut_top(room, ui::touch_size), open_options_.size()};
    for (std::size_t index = 0; index < open_options_.size(); ++index) {
        const game::Option& option = *open_options_[index];
        ui::button(
            page, cells[index], {option.id, option.open_with_icon, host_.describe(host_.selection(), option)},
            [&host = host_, &option] {
                host.lobby().open_chooser(host.selection().mode().id, host.selection().choices(), option.id);
            });
    }
}

void SelectionRows::draw_choices(const ui::Page& page, Box box, const game::Option& row) const {
    std::vector<ui::Choice> values;
    values.reserve(row.values.size());
    for (const std::string_view value : row.values)
        values.push_back({value, language_(dotted(row.id, value))});
    const Selection& selection = host_.selection();
    ui::choices(page, box, row.id, values, row.id == mode_row ? selection.mode().id : selection.choice(row),
                [&host = host_, id = row.id](std::string_view value) {
                    id == mode_row ? host.pick(value, {})
                                   : host.pick({}, {{std::string(id), std::string(value)}});
                    host.repair_picks();
                });
}

}  // namespace arcade::shell
