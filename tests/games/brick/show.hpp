#pragma once

#include "arcade/game/game.hpp"
#include "support/sketchpad.hpp"

namespace arcade::brick {

/// Throws if any art or phrase that the game now shows is missing.
inline void show_everything(const game::Game& game, const lang::Language& language, testing::Sketchpad& pad) {
    const game::Frame frame{language, 0.5F};
    game.draw(pad.canvas(game.field()), frame);
    const game::Hud hud = game.hud(frame);
    for (const game::Readout& readout : hud.readouts) std::ignore = language(readout.label);
    for (const game::Figure& figure : game.summary()) std::ignore = language(figure.label);
    if (hud.aside) std::get<game::Drawing>(hud.aside->value)(pad.canvas({200, 200}), {0, 0, 200, 200});
    for (const game::HudButton& button : hud.buttons) std::ignore = assets::get("art/", button.art);
    if (hud.prompt.empty()) return;
    for (const char* device : {".keyboard", ".mouse", ".touch", ".pad"}) {
        std::ignore = language(std::string(hud.prompt) + device);
    }
}

}  // namespace arcade::brick
