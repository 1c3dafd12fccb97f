#include "shell/game_host.hpp"

#include "shell/screens/screens.hpp"

namespace arcade::shell {

GameHost::GameHost(Context& context, const game::Descriptor& game)
    : context_(context),
      game_(game),
      progress_(game, context.store),
      selection_(Selection::recall(game, context.store)) {}

void GameHost::select(const Selection& selection) {
    Choices choices = selection.choices();
    if (auto* own = lobby()) own->repair(selection.mode().id, choices);
    selection_ = selection.with(choices);
}

void GameHost::remember_choices() {
    selection_.remember(context_.store);
    context_.settings.last_game.set(std::string(game_.id));
}

std::unique_ptr<game::Game> GameHost::start(const RunOptions& options) {
    auto* own = lobby();
    return own != nullptr ? own->start(options) : game_.start(options);
}

bool GameHost::ranks(const Selection& selection) {
    auto* own = lobby();
    return own == nullptr || own->ranks(selection.mode().id, selection.choices());
}

const std::string& GameHost::describe(const Selection& selection, const game::Option& option) {
    if (option.open_with_icon.empty()) return language()(dotted(option.id, selection.choice(option)));
    // A lobby may have to read the shelf to answer, which is too slow for every frame.
    std::string question = dotted(dotted(language().code(), selection.mode().id), option.id);
    for (const auto& choice : selection.choices()) question = dotted(question, choice.second);
    const auto [answer, is_new] = descriptions_.try_emplace(question);
    if (auto* own = lobby(); is_new && own != nullptr)
        answer->second = own->describe(selection.mode().id, selection.choices(), option.id);
    return answer->second;
}

std::string GameHost::describe(const Selection& selection) {
    std::string words = language()(dotted("mode", selection.mode().id));
    for (const game::Option& option : selection.mode().options) {
        if (option.splits_scores) words.append(" · ").append(describe(selection, option));
    }
    return words;
}

void GameHost::open_chooser(const game::Option& option) {
    if (auto* own = lobby()) own->open_chooser(selection_.mode().id, selection_.choices(), option.id);
}

Selection GameHost::with_flags(const Selection& selection, const game::FlagValues& flags) {
    Choices choices = selection.choices();
    if (auto* own = lobby(); own != nullptr && !flags.empty())
        own->take_flags(flags, selection.mode().id, choices);
    selection_ = selection.with(choices);
    return selection_;
}

void GameHost::take_drop(game::Paths paths) {
    if (auto* own = lobby()) own->take_drop(paths);
}

void GameHost::watch() {
    if (lobby_) lobby_->watch();
}

const lang::Language& GameHost::language() const {
    return context_.language;
}

Device GameHost::device() const {
    return context_.controls.last_device();
}

jobs::Jobs& GameHost::jobs() {
    return context_.jobs;
}

const gfx::PictureCodec& GameHost::pictures() const {
    return context_.machine.pictures();
}

bool GameHost::has_file_picker() const {
    return context_.machine.has_file_picker();
}

void GameHost::open_file_picker(const std::string& media_types) {
    context_.machine.open_file_picker(media_types);
}

void GameHost::notify(std::string_view key, const std::string& value) {
    context_.notify(key, value);
}

void GameHost::play(sound::Cue cue) {
    context_.cues.push_back(cue);
}

void GameHost::open(std::unique_ptr<game::OwnScreen> screen) {
    open_own_screen(context_, game_, std::move(screen));
}

void GameHost::close() {
    context_.screens.pop();
}

void GameHost::move_focus(std::string_view id) {
    context_.screens.top().focus().set(id);
}

void GameHost::ask_text(std::string_view key, const std::string& initial, std::size_t most_characters,
                        std::function<void(const std::string&)> answered) {
    open_text_entry(context_, game_,
                    {"text", std::string(key), initial, most_characters, std::move(answered)});
}

void GameHost::confirm(std::string_view key, const std::string& value, std::function<void()> agreed) {
    open_confirmation(context_, game_, language()(key, value), std::move(agreed));
}

void GameHost::choose(std::string_view mode, const Choices& choices) {
    selection_.pick_mode(mode);
    selection_ = selection_.with(choices);
}

void GameHost::start_run(std::string_view mode, const Choices& choices) {
    const Run* present = context_.run && &context_.run->host() == this ? context_.run.get() : nullptr;
    if (present != nullptr) selection_ = present->selection();
    choose(mode, choices);
    if (present == nullptr) remember_choices();
    RunPlan plan = context_.plan_for(selection_);
    if (present != nullptr) plan.player = present->plan().player;
    start_playing(context_, plan);
}

std::optional<std::string> GameHost::get(std::string_view key) {
    return context_.store.shelf_value(game_.id, key);
}

std::vector<std::string> GameHost::keys(std::string_view prefix) {
    return context_.store.shelf_keys(game_.id, prefix);
}

void GameHost::change(Changes changes) {
    forget_descriptions();
    context_.store.change_shelf(game_.id, std::move(changes));
}

game::Lobby* GameHost::lobby() {
    if (!lobby_ && game_.make_lobby != nullptr) lobby_ = game_.make_lobby(*this);
    return lobby_.get();
}

}  // namespace arcade::shell
