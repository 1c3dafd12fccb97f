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
    if (!game::offers(game, mode, choices)) return std::nullopt;
    return Selection(game, *game::find_by_id(game.modes, mode)).with(choices);
}

std::optional<Selection> Selection::for_table(const game::Descriptor& game, const store::Table& table) {
    Choices choices;
    std::istringstream options(table.options);
    for (std::string option, value; std::getline(options, option, '=') && std::getline(options, value, ',');)
        choices[option] = value;
    return named(game, table.mode, choices);
}

const std::string& Selection::choice(const game::Option& option) const {
    return choices_.at(std::string(option.id));
}

void Selection::pick(std::string_view option, std::string_view value) {
    if (game::offers(*mode_, option, value)) choices_[std::string(option)] = value;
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

void remember(const Selection& selection, store::Store& store) {
    store.set(dotted(selection.game().id, "mode"), selection.mode().id);
    for (const auto& [option, value] : selection.choices())
        store.set(dotted(selection.game().id, option), value);
}

const game::Mode& recalled_mode(const game::Descriptor& game, store::Store& store) {
    const game::Mode* mode =
        game::find_by_id(game.modes, store.setting(dotted(game.id, "mode")).value_or(""));
    return mode != nullptr ? *mode : game.modes.front();
}

Choices recalled_choices(const game::Descriptor& game, store::Store& store) {
    Choices choices;
    for (const game::Mode& mode : game.modes) {
        for (const game::Option& option : mode.options) {
            const auto [choice, is_new] = choices.try_emplace(std::string(option.id));
            if (is_new) choice->second = store.setting(dotted(game.id, option.id)).value_or("");
        }
    }
    return choices;
}

}  // namespace arcade::shell
