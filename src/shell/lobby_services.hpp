#pragma once

#include "shell/feedback.hpp"
#include "shell/input/controls.hpp"
#include "shell/requests.hpp"
#include "shell/runs/progress.hpp"

namespace arcade::shell {

/// What every game's lobby is served from.
struct ServiceSources {
    const lang::Language& language;
    store::Store& store;
    jobs::Jobs& jobs;
    game::Files& files;
    const Controls& controls;
    Feedback& feedback;
    Requests& requests;
};

/// Passes one game's calls on, most of them as requests.
class LobbyServices final : private game::Navigation, private game::Dialogs, private game::Records {
public:
    LobbyServices(const game::Descriptor& game, const Progress& progress, const ServiceSources& sources);
    LobbyServices(const LobbyServices&) = delete;
    LobbyServices& operator=(const LobbyServices&) = delete;

    [[nodiscard]] const game::Services& all() const { return services_; }

private:
    void open(std::unique_ptr<game::OwnScreen> screen) override;
    void close() override;
    void move_focus(std::string_view id) override;
    void choose(std::string_view mode, const Choices& choices) override;
    void start_run(std::string_view mode, const Choices& choices) override;
    void start_trial(const Choices& choices) override;

    Device device() const override { return sources_.controls.last_device(); }
    void notify(std::string_view key, const std::string& value) override;
    void play(sound::Cue cue) override;
    void ask_text(std::string_view key, const std::string& initial, std::size_t most_characters,
                  std::function<void(const std::string&)> answered) override;
    void confirm(std::string_view key, const std::string& value, std::function<void()> agreed) override;

    std::int64_t best(std::string_view tally) const override { return progress_.count(tally).best; }
    bool keeps_run_with(const Choices& choices) override { return !runs_with(choices).empty(); }
    void end_runs_with(const Choices& choices) override;
    [[nodiscard]] std::vector<store::StoredRun> runs_with(const Choices& choices) const;

    const game::Descriptor& game_;
    const Progress& progress_;
    ServiceSources sources_;
    std::unique_ptr<Shelf> shelf_;
    game::Services services_;
};

}  // namespace arcade::shell
