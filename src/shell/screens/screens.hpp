#pragma once

#include "shell/hud/run_frame.hpp"
#include "shell/parts/postcard.hpp"
#include "shell/replays/library.hpp"
#include "shell/runs/kept_runs.hpp"
#include "shell/screen.hpp"
#include "shell/window_state.hpp"

// Each screen, and all that it uses. Only the router calls these; screens reach each other by requests.
namespace arcade::shell {

struct MenuNeeds {
    Games& games;
    KeptRuns& kept;
    store::Store& store;
    const WindowState& window;
    Prompts prompts;
    std::string last_game;
    std::uint64_t seed;  ///< For the previews.
    bool can_quit;
};

struct ResultsNeeds {
    game::Catalog catalog;
    store::Store& store;
    Setting<std::string>& player_name;
    const WindowState& window;
    Prompts prompts;
    Feedback& feedback;
    FileSaver files;
    ReplayLibrary& replays;
};

using ScreenPointer = std::unique_ptr<Screen>;

ScreenPointer make_menu(ScreenBasics basics, MenuNeeds needs);
ScreenPointer make_ready(ScreenBasics basics, GameHost& host, KeptRuns& kept, store::Store& store,
                         Prompts prompts);
ScreenPointer make_kept_list(ScreenBasics basics, KeptRuns& kept);
ScreenPointer make_daily(ScreenBasics basics, game::Catalog catalog, KeptRuns& kept, store::Store& store,
                         const Machine& machine, Feedback& feedback);

ScreenPointer make_playing(ScreenBasics basics, Run& run, const WindowState& window, Prompts prompts,
                           Feedback& feedback);
ScreenPointer make_pause(ScreenBasics basics, const Run& run, DialogBackground background,
                         Feedback& feedback);
ScreenPointer make_results(ScreenBasics basics, Run& run, ResultsNeeds needs, bool are_news);

ScreenPointer make_replay_list(ScreenBasics basics, const Selection& selection, ReplayLibrary& library,
                               store::Store& store, Machine& machine);
/// Throws an `std::exception` if the run cannot be played, and then its keepsake is all there is to show.
ScreenPointer make_viewer(ScreenBasics basics, const request::Viewer& request, ReplayLibrary& library,
                          Prompts prompts, Feedback& feedback);
ScreenPointer make_keepsake(ScreenBasics basics, std::shared_ptr<Watchable> run,
                            const gfx::PictureCodec& codec);

/// `run` may be null; its entry is picked out.
ScreenPointer make_scores(ScreenBasics basics, const Selection& selection, Games& games, store::Store& store,
                          const Run* run);
ScreenPointer make_achievements(ScreenBasics basics, const game::Descriptor& game, Games& games);
ScreenPointer make_help(ScreenBasics basics, const Selection& selection, DialogBackground background);
ScreenPointer make_settings(ScreenBasics basics, Settings& settings, lang::Language& language,
                            DialogBackground background);
ScreenPointer make_controls(ScreenBasics basics, Controls& controls, Setting<Bindings::Changes>& stored,
                            Prompts prompts, Feedback& feedback);
ScreenPointer make_credits(ScreenBasics basics);

ScreenPointer make_hosted(ScreenBasics basics, request::OwnScreen own);
ScreenPointer make_confirmation(ScreenBasics basics, request::Confirmation question,
                                DialogBackground background);
ScreenPointer make_text_entry(ScreenBasics basics, request::Text text, DialogBackground background,
                              Feedback& feedback);
/// Asks for a challenge code, and starts it.
[[nodiscard]] request::Text code_entry(Requests& requests, const TextEvent& typed = {});

}  // namespace arcade::shell
