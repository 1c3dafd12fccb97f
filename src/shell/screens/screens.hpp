#pragma once

#include "shell/context.hpp"

// How to get to each screen. `show_` and `start_` replace all that is open; `open_` lays a screen on top.
namespace arcade::shell {

/// Each leaves the run, if there is one.
void show_menu(Context& context);
/// Throws, and changes nothing, if the plan's resume point is damaged.
void start_playing(Context& context, const RunPlan& plan);
/// Gives up the present run for a new one like it.
void start_again(Context& context);

void open_ready(Context& context, const game::Descriptor& game);
void open_pause(Context& context);
void open_results(Context& context);
void open_scores(Context& context, const Selection& selection);
void open_achievements(Context& context, const game::Descriptor& game);
void open_daily(Context& context);
void open_help(Context& context, const Selection& selection);
void open_settings(Context& context);
void open_controls(Context& context);
void open_credits(Context& context);
void open_own_screen(Context& context, const game::Descriptor& game, std::unique_ptr<game::OwnScreen> screen);

/// `agreed` is called after the screen has closed.
void open_confirmation(Context& context, const game::Descriptor& game, const std::string& question,
                       std::function<void()> agreed);

struct TextRequest {
    std::string_view screen_name;
    std::string title;  ///< A phrase.
    std::string initial;
    std::size_t most_characters = 0;
    std::function<void(const std::string&)> answered;  ///< Called after the screen has closed.
    TextEvent typed;                                   ///< What the player has typed already.
};

void open_text_entry(Context& context, const game::Descriptor& game, TextRequest request);

}  // namespace arcade::shell
