#pragma once

#include "arcade/core/random.hpp"
#include "arcade/shell/launch.hpp"
#include "arcade/shell/machine.hpp"
#include "shell/game_host.hpp"
#include "shell/notice.hpp"
#include "shell/run.hpp"
#include "shell/screen.hpp"
#include "shell/settings.hpp"
#include "shell/toasts.hpp"

namespace arcade::shell {

/// What all screens share.
struct Context {
    Context(game::Catalog games, store::Store& kept, Machine& its_machine, Launch options);

    void play(std::string_view effect, sound::Priority priority = sound::Priority::normal);
    /// `key` names a phrase, and `value` fills its `{}`.
    void notify(std::string_view key, const std::string& value = {}, std::string_view icon = "warning");
    [[nodiscard]] game::Frame frame(float blend) const;
    [[nodiscard]] store::Day today() const;

    [[nodiscard]] GameHost& host_of(const game::Descriptor& game);
    /// A new run with the next seed.
    [[nodiscard]] RunPlan plan_for(const Selection& selection);
    void catch_up_with_other_windows();
    /// A long run is kept to be continued, and any other ends. Either way its score counts.
    void leave_run();

    game::Catalog catalog;
    store::Store& store;
    Machine& machine;
    Launch launch;
    Settings settings;
    lang::Language language;
    Random seeds;

    Controls controls;
    Notices notices;
    Toasts toasts;
    sound::Cues cues;
    std::map<std::string_view, GameHost> hosts;
    std::unique_ptr<Run> run;
    ScreenStack screens;
    jobs::Jobs jobs;  ///< Last, so that its workers stop first.

    bool has_focus = true;
    int ticks_since_input = 0;
    int ticks_since_pointer_down = 0;
    bool quit_requested = false;
};

}  // namespace arcade::shell
