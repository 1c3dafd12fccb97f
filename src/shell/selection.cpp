#include "arcade/shell/selection.hpp"

namespace arcade::shell {

std::string dotted(std::string_view first, std::string_view second) {
    return std::string(first).append(".").append(second);
}

Selection::Selection(const game::Descriptor& game, const game::Mode& mode) : game_(&game), mode_(&mode) {
    for (const game::Option& option : mode.options) choices_.emplace(option.id, option.values.front());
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
    Selection changed(*game_, *mode);
    for (const auto& [option, value] : choices_) changed.pick(option, value);
    *this = std::move(changed);
}

void Selection::pick(std::string_view option, std::string_view value) {
    const auto found = std::ranges::find(mode_->options, option, &game::Option::id);
    if (found != mode_->options.end() && std::ranges::count(found->values, value) > 0)
        choices_[std::string(option)] = value;
}

store::Table Selection::table() const {
    std::string options;
    for (const game::Option& option : mode_->options) {
        if (!option.splits_scores) continue;
        options.append(options.empty() ? "" : ",").append(option.id).append("=").append(choice(option));
    }
    return {std::string(game_->id), std::string(mode_->id), options};
}

std::string Selection::describe(const lang::Language& language) const {
    std::string words = language(dotted("mode", mode_->id));
    for (const game::Option& option : mode_->options) {
        if (option.splits_scores) words.append(" · ").append(language(dotted(option.id, choice(option))));
    }
    return words;
}

}  // namespace arcade::shell
