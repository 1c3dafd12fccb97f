#pragma once

#include "shell/hud/dashboard.hpp"

namespace arcade::shell {

/// One frame of the present run: its backdrop, its field and its HUD.
class RunFrame {
public:
    RunFrame(const Run& run, const Prompts& prompts, Box window, float blend);

    [[nodiscard]] Box field() const { return layout_.field; }

    void draw(ui::Page page, const HudActions& actions) const;

    /// Draws it out of reach, under a veil that is `strength` of the way down, as a dialog's background.
    void draw_veiled(const ui::Page& page, float strength) const;

private:
    void draw_field(const ui::Page& page) const;
    void draw_prompt(const ui::Page& page) const;

    const Run& run_;
    Prompts prompts_;
    game::Frame frame_;
    game::Hud hud_;
    HudLayout layout_;
};

/// What lies behind a dialog.
struct DialogBackground {
    /// The veiled run if it is `game`'s, and otherwise that game's backdrop. Gives the page the game's
    /// colours.
    void draw(ui::Page& page, const game::Descriptor& game, float strength = 1) const;

    const Run* run;  ///< Null if there is none.
    Prompts prompts;
};

}  // namespace arcade::shell
