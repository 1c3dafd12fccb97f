#pragma once

#include "arcade/core/random.hpp"
#include "arcade/shell/launch.hpp"
#include "shell/notice.hpp"
#include "shell/run.hpp"
#include "shell/screen.hpp"
#include "shell/settings.hpp"

namespace arcade::shell {

/// What all screens share.
struct Context {
    Context(game::Catalog games, store::Store& kept, Launch options);

    void play(std::string_view effect, sound::Priority priority = sound::Priority::normal);
    [[nodiscard]] game::Frame frame(float blend) const;

    /// Ends any run there is, and makes a new one.
    void begin_run(const Selection& selection, bool waits_for_input);
    void save_score() const;
    /// Leaving a run ends it, and its score counts.
    void end_run();

    game::Catalog catalog;
    store::Store& store;
    Launch launch;
    Settings settings;
    lang::Language language;
    Random seeds;

    Controls controls;
    Notices notices;
    sound::Cues cues;
    std::unique_ptr<Run> run;
    ScreenStack screens;

    bool has_focus = true;
    int ticks_since_input = 0;
    int ticks_since_pointer_down = 0;
    bool quit_requested = false;
};

}  // namespace arcade::shell
