#pragma once

#include "shell/parts/prompts.hpp"
#include "shell/router.hpp"
#include "shell/runs/launcher.hpp"
#include "shell/toasts.hpp"
#include "shell/window_state.hpp"

namespace arcade::shell {

/// Owns the shell's parts and joins them. Only `Shell` and `Router` see it; each part gets what it uses.
struct Assembly {
    Assembly(game::Catalog catalog, store::Store& its_store, Machine& its_machine, Launch its_launch)
        : store(its_store),
          machine(its_machine),
          launch(std::move(its_launch)),
          games(catalog, {language, store, jobs, machine, controls, feedback, requests}) {
        if (launch.fullscreen) settings.fullscreen.set_for_this_launch(true);
    }
    ~Assembly() { requests.clear(); }  // They may hold a lobby's screens.
    Assembly(const Assembly&) = delete;
    Assembly& operator=(const Assembly&) = delete;

    store::Store& store;
    Machine& machine;
    Launch launch;
    Settings settings{store, launch.system_language};
    lang::Language language{launch.language.value_or(settings.language.get())};
    Controls controls{Bindings(settings.bindings.get())};
    Prompts prompts{language, controls, machine, settings.on_screen_buttons};
    WindowState window;
    Feedback feedback;
    Toasts toasts;
    Requests requests;

    Games games;
    KeptRuns kept{store, games, feedback, !launch.autoplay};
    ReplayLibrary replays{{store, games, prompts, {machine, jobs, feedback}}};
    Launcher launcher{{launch, language, store, settings, games, kept, replays, feedback, requests}};
    Router router{*this};
    /// Two halve the wait for a folder of photos, and bound their memory. Last, so that its workers stop
    /// first.
    jobs::Jobs jobs{2};
};

}  // namespace arcade::shell
