#pragma once

#include "shell/hud/dashboard.hpp"

namespace arcade::shell {

/// One frame of a run: its backdrop, its field and its HUD, and in a wide window its rival's field.
class RunFrame {
public:
    RunFrame(Scene scene, const Prompts& prompts, Box window, float blend);

    [[nodiscard]] Box field() const { return layout_.field; }

    void draw(ui::Page page, const HudActions& actions) const;

    /// Draws it out of reach, under a veil that is `strength` of the way down, as a dialog's background.
    void draw_veiled(const ui::Page& page, float strength) const;

private:
    void draw_field(const ui::Page& page, const game::Game& game, Box place) const;
    void draw_rival(const ui::Page& page) const;
    void draw_prompt(const ui::Page& page) const;

    Scene scene_;
    Prompts prompts_;
    game::Frame frame_;
    game::Hud hud_;
    float rival_width_;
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
