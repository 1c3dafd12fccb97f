#include "shell/game_host.hpp"

namespace arcade::shell {

GameHost::GameHost(const game::Descriptor& game, const ServiceSources& sources)
    : game_(game),
      progress_(game, sources.store),
      services_(game, progress_, sources),
      picks_(recalled_choices(game, sources.store)),
      selection_(Selection(game, recalled_mode(game, sources.store)).with(picks_)) {}

game::Lobby& GameHost::lobby() {
    if (!lobby_)
        lobby_ =
            game_.make_lobby != nullptr ? game_.make_lobby(services_.all()) : std::make_unique<game::Lobby>();
    return *lobby_;
}

void GameHost::pick(std::string_view mode, const Choices& choices) {
    for (const auto& [option, value] : choices) picks_[option] = value;
    const game::Mode* picked = game::find_by_id(game_.modes, mode);
    selection_ = Selection(game_, picked != nullptr ? *picked : selection_.mode()).with(picks_);
}

void GameHost::repair_picks() {
    Choices choices = selection_.choices();
    lobby().repair(selection_.mode().id, choices);
    pick({}, choices);
    lobby().prepare(selection_.mode().id, selection_.choices());
}

const std::string& GameHost::describe(const Selection& selection, const game::Option& option) {
    const lang::Language& language = services_.all().language;
    if (option.open_with_icon.empty()) return language(dotted(option.id, selection.choice(option)));
    // A lobby may have to read the shelf to answer, which is too slow for every frame.
    std::string question = dotted(dotted(language.code(), selection.mode().id), option.id);
    for (const auto& choice : selection.choices()) question = dotted(question, choice.second);
    const auto [answer, is_new] = descriptions_.try_emplace(question);
    if (is_new) answer->second = lobby().describe(selection.mode().id, selection.choices(), option.id);
    return answer->second;
}

std::string GameHost::describe(const Selection& selection) {
    std::string words = services_.all().language(dotted("mode", selection.mode().id));
    for (const game::Option& option : selection.mode().options) {
        if (option.splits_scores) words.append(" · ").append(describe(selection, option));
    }
    return words;
}

void GameHost::catch_up() {
    progress_.reload();
    if (lobby_) lobby_->catch_up();
    forget_descriptions();
}

void Games::forget_descriptions() {
    for (auto& [id, host] : hosts_) host.forget_descriptions();
}

void Games::catch_up() {
    for (auto& [id, host] : hosts_) host.catch_up();
}

}  // namespace arcade::shell
