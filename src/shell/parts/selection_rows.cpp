#include "shell/parts/selection_rows.hpp"

#include "arcade/ui/layout.hpp"
#include "arcade/ui/widgets.hpp"

namespace arcade::shell {
namespace {

constexpr std::string_view mode_row = "mode";

}  // namespace

SelectionRows::SelectionRows(const Selection& selection, Options options) : selection_(selection) {
    game::Option modes{mode_row};
    for (const game::Mode& mode : selection.game().modes) modes.values.push_back(mode.id);
    if (modes.values.size() > 1) rows_.push_back(modes);
    for (const game::Option& option : selection.mode().options) {
        if (options == Options::all || option.splits_scores) rows_.push_back(option);
    }
}

float SelectionRows::height() const {
    return static_cast<float>(rows_.size()) * (ui::touch_size + ui::gap);
}

void SelectionRows::draw(const ui::Page& page, Box& room, const lang::Language& language,
                         const std::function<void(const Selection&)>& change) const {
    for (const game::Option& row : rows_) {
        std::vector<ui::Choice> values;
        for (const std::string_view value : row.values)
            values.push_back({value, language(dotted(row.id, value))});
        ui::choices(page, ui::cut_top(room, ui::touch_size), row.id, values,
                    row.id == mode_row ? selection_.mode().id : selection_.choice(row),
                    [change, present = selection_, id = row.id](std::string_view value) {
                        Selection changed = present;
                        id == mode_row ? changed.pick_mode(value) : changed.pick(id, value);
                        change(changed);
                    });
    }
}

}  // namespace arcade::shell
