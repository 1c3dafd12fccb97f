#pragma once

#include "shell/context.hpp"

// How to get to each screen. `show_` and `start_` replace all that is open; `open_` lays a screen on top.
namespace arcade::shell {

/// Ends the run, if there is one.
void show_menu(Context& context);
void start_playing(Context& context, const Selection& selection, bool waits_for_input = true);

void open_ready(Context& context, const game::Descriptor& game);
void open_pause(Context& context);
void open_results(Context& context);
/// For the present run's entry. `typed` is what the player has typed already.
void open_name_entry(Context& context, const TextEvent& typed = {});
void open_scores(Context& context, const Selection& selection);
void open_help(Context& context, const game::Descriptor& game);
void open_settings(Context& context);
void open_credits(Context& context);

}  // namespace arcade::shell
