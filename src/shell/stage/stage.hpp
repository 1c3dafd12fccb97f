#pragma once

#include "shell/stage/dashboard.hpp"

namespace arcade::shell {

/// One frame of the present run: its backdrop, its field and its HUD.
class Stage {
public:
    Stage(const Context& context, Box window, float blend);

    [[nodiscard]] Box field() const { return layout_.field; }

    void draw(ui::Page page, const StageActions& actions) const;

    /// Draws it out of reach, under a veil that is `strength` of the way down, as a dialog's background.
    void draw_veiled(const ui::Page& page, float strength) const;

private:
    void draw_field(const ui::Page& page) const;
    void draw_prompt(const ui::Page& page) const;

    const Context& context_;
    const Run& run_;
    game::Frame frame_;
    game::Hud hud_;
    StageLayout layout_;
};

/// The veiled run if it is `game`'s, and otherwise that game's backdrop. Gives the page the game's colours.
void draw_behind_dialog(ui::Page& page, const Context& context, const game::Descriptor& game,
                        float strength = 1);

}  // namespace arcade::shell
