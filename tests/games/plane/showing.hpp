#pragma once

#include "arcade/game/game.hpp"
#include "games/plane/rules/numbers.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::plane {

/// Draws a frame and all that goes round it. Missing art or a missing phrase throws.
inline void show_everything(const game::Game& run, const lang::Language& language) {
    testing::Sketchpad pad;
    const gfx::Canvas canvas = pad.canvas(field_size);
    const game::Frame frame{language, 0.5F, true};
    run.view().draw(canvas, frame);
    const game::Hud hud = run.view().hud(frame);
    for (const game::Readout& readout : hud.readouts) {
        REQUIRE_FALSE(language(readout.label).empty());
        if (const auto* drawing = std::get_if<game::Drawing>(&readout.value))
            (*drawing)(canvas, {0, 0, 90, 30});
    }
    for (const game::Figure& figure : run.view().summary()) REQUIRE_FALSE(language(figure.label).empty());
    for (const game::Timer& timer : hud.timers) canvas.picture(timer.art, {0, 0, 9, 9});
    for (const game::HudButton& button : hud.buttons) canvas.picture(button.art, {0, 0, 9, 9});
    if (hud.aside) std::get<game::Drawing>(hud.aside->value)(canvas, {0, 0, 200, 200});
}

/// The same in each language.
inline void show_everything(const game::Game& run) {
    static const std::vector<lang::Language> languages(lang::codes.begin(), lang::codes.end());
    for (const lang::Language& language : languages) show_everything(run, language);
}

}  // namespace arcade::plane
