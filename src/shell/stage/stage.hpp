#pragma once

#include "arcade/ui/layout.hpp"
#include "shell/context.hpp"
#include "shell/stage/stage_layout.hpp"

namespace arcade::shell {

/// What the stage's buttons do while the game is live.
struct StageActions {
    std::function<void()> pause;
    std::function<void(Action, bool down)> hold;
};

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
    void draw_left_panel(const ui::Page& page) const;
    void draw_right_panel(const ui::Page& page, const StageActions& actions) const;
    void draw_strips(const ui::Page& page, const StageActions& actions) const;
    void draw_score(const gfx::Canvas& canvas, Box box) const;
    void draw_best(const gfx::Canvas& canvas, Box box) const;
    void draw_buttons(const ui::Page& page, ui::Grid places, const StageActions& actions) const;

    const Context& context_;
    const Run& run_;
    game::Frame frame_;
    game::Hud hud_;
    StageLayout layout_;
};

}  // namespace arcade::shell
