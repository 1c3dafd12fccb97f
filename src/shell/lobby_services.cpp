#include "shell/lobby_services.hpp"

namespace arcade::shell {

LobbyServices::LobbyServices(const game::Descriptor& game, const Progress& progress,
                             const ServiceSources& sources)
    : game_(game),
      progress_(progress),
      sources_(sources),
      shelf_(sources.store.shelf(game.id)),
      services_{sources.language, *shelf_, sources.jobs, sources.files, *this, *this, *this} {}

void LobbyServices::open(std::unique_ptr<game::OwnScreen> screen) {
    sources_.requests.emplace_back(request::OwnScreen{&game_, std::move(screen)});
}

void LobbyServices::close() {
    sources_.requests.emplace_back(request::Close{});
}

void LobbyServices::move_focus(std::string_view id) {
    sources_.requests.emplace_back(request::MoveFocus{std::string(id)});
}

void LobbyServices::choose(std::string_view mode, const Choices& choices) {
    sources_.requests.emplace_back(request::Pick{&game_, std::string(mode), choices});
}

void LobbyServices::start_run(std::string_view mode, const Choices& choices) {
    choose(mode, choices);
    sources_.requests.emplace_back(request::Start{&game_});
}

void LobbyServices::start_trial(const Choices& choices) {
    choose({}, choices);
    sources_.requests.emplace_back(request::StartTrial{choices});
}

void LobbyServices::notify(std::string_view key, const std::string& value) {
    sources_.feedback.notify(key, value);
}

void LobbyServices::play(sound::Cue cue) {
    sources_.feedback.cues.push_back(cue);
}

void LobbyServices::ask_text(std::string_view key, const std::string& initial, std::size_t most_characters,
                             std::function<void(const std::string&)> answered) {
    sources_.requests.emplace_back(
        request::Text{&game_, "text", std::string(key), initial, most_characters, std::move(answered)});
}

void LobbyServices::confirm(std::string_view key, const std::string& value, std::function<void()> agreed) {
    sources_.requests.emplace_back(
        request::Confirmation{&game_, sources_.language(key, value), std::move(agreed)});
}

void LobbyServices::end_runs_with(const Choices& choices) {
    for (const store::StoredRun& run : runs_with(choices)) sources_.store.end_run(run.id, run.state.saves);
}

std::vector<store::StoredRun> LobbyServices::runs_with(const Choices& choices) const {
    std::vector<store::StoredRun> runs = sources_.store.kept_runs();
    std::erase_if(runs, [&](const store::StoredRun& run) {
        return run.plan.spec.game != game_.id || !std::ranges::includes(run.plan.spec.choices, choices);
    });
    return runs;
}

}  // namespace arcade::shell
