#pragma once

#include "arcade/ui/layout.hpp"
#include "shell/hud/hud_layout.hpp"
#include "shell/hud/scene.hpp"
#include "shell/parts/prompts.hpp"

namespace arcade::shell {

/// What the HUD's buttons do while the game is live.
struct HudActions {
    std::function<void()> pause;
    std::function<void(Action, bool down)> hold;
    bool shows_prompt = false;  ///< Of what the game waits for.
};

/// Lays a run's HUD out in side panels or in strips, for one frame.
class Dashboard {
public:
    Dashboard(const ui::Page& page, const Scene& scene, const Prompts& prompts, const game::Hud& hud,
              const HudActions& actions)
        : page_(page), scene_(scene), prompts_(prompts), hud_(hud), actions_(actions) {}

    void draw(const HudLayout& layout) const;

private:
    /// Returns the room that is left below.
    Box draw_left_panel(Box room) const;
    void draw_right_panel(Box room) const;
    void draw_top_strip(Box strip) const;
    void draw_bottom_strip(Box strip, float field_width) const;

    void draw_card(Box box) const;
    void draw_score(Box box) const;
    void draw_best(Box box, float size) const;
    void draw_pause_button(Box box, bool labelled) const;
    void draw_buttons(ui::Grid places) const;

    const ui::Page& page_;
    const Scene& scene_;
    const Prompts& prompts_;
    const game::Hud& hud_;
    const HudActions& actions_;
};

}  // namespace arcade::shell
