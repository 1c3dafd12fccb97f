#include "arcade/shell/selection.hpp"

#include <sstream>

namespace arcade::shell {

std::string dotted(std::string_view first, std::string_view second) {
    return std::string(first).append(".").append(second);
}

Selection::Selection(const game::Descriptor& game, const game::Mode& mode) : game_(&game), mode_(&mode) {
    for (const game::Option& option : mode.options) choices_.emplace(option.id, option.values.front());
}

std::optional<Selection> Selection::named(const game::Descriptor& game, std::string_view mode,
                                          const Choices& choices) {
    const auto found = std::ranges::find(game.modes, mode, &game::Mode::id);
    if (found == game.modes.end()) return std::nullopt;
    const Selection selection = Selection(game, *found).with(choices);
    return std::ranges::includes(selection.choices(), choices) ? std::optional(selection) : std::nullopt;
}

std::optional<Selection> Selection::for_table(const game::Descriptor& game, const store::Table& table) {
    Choices choices;
    std::istringstream options(table.options);
    for (std::string option, value; std::getline(options, option, '=') && std::getline(options, value, ',');)
        choices[option] = value;
    return named(game, table.mode, choices);
}

Selection Selection::recall(const game::Descriptor& game, store::Store& store) {
    Selection selection(game, game.modes.front());
    selection.pick_mode(store.setting(dotted(game.id, "mode")).value_or(""));
    for (const game::Option& option : selection.mode().options) {
        selection.pick(option.id, store.setting(dotted(game.id, option.id)).value_or(""));
    }
    return selection;
}

void Selection::remember(store::Store& store) const {
    store.set(dotted(game_->id, "mode"), mode_->id);
    for (const auto& [option, value] : choices_) store.set(dotted(game_->id, option), value);
}

const std::string& Selection::choice(const game::Option& option) const {
    return choices_.at(std::string(option.id));
}

void Selection::pick_mode(std::string_view id) {
    const auto mode = std::ranges::find(game_->modes, id, &game::Mode::id);
    if (mode == game_->modes.end()) return;
    *this = Selection(*game_, *mode).with(choices_);
}

void Selection::pick(std::string_view option, std::string_view value) {
    const auto found = std::ranges::find(mode_->options, option, &game::Option::id);
    if (found == mode_->options.end() || value.empty()) return;
    if (!found->open_with_icon.empty() || std::ranges::count(found->values, value) > 0)
        choices_[std::string(option)] = value;
}

Selection Selection::with(const Choices& choices) const {
    Selection changed = *this;
    for (const auto& [option, value] : choices) changed.pick(option, value);
    return changed;
}

store::Table Selection::table() const {
    std::string options;
    for (const game::Option& option : mode_->options) {
        if (!option.splits_scores) continue;
        options.append(options.empty() ? "" : ",").append(option.id).append("=").append(choice(option));
    }
    return {std::string(game_->id), std::string(mode_->id), options};
}

std::vector<std::ptrdiff_t> Selection::place() const {
    std::vector<std::ptrdiff_t> places{mode_ - game_->modes.data()};
    for (const game::Option& option : mode_->options)
        places.push_back(std::ranges::find(option.values, choice(option)) - option.values.begin());
    return places;
}

}  // namespace arcade::shell
