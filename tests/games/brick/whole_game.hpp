#pragma once

#include "arcade/game/game.hpp"
#include "games/brick/descriptor.hpp"
#include "games/brick/sets/files.hpp"
#include "level_play.hpp"
#include "support/sketchpad.hpp"

namespace arcade::brick {

inline RunSpec classic_spec(std::uint64_t seed = 0) {
    return game::spec_for(descriptor(), "classic", {}, seed);
}

/// For our set.
inline RunSpec levels_spec(const std::string& difficulty = "normal", std::uint64_t seed = 0) {
    return game::spec_for(descriptor(), "levels", {{"difficulty", difficulty}}, seed);
}

inline RunSpec spec_with(const std::vector<Level>& levels) {
    RunSpec spec = levels_spec();
    spec.choices["set"] = fingerprint_of(levels);
    spec.levels = text_of(levels);
    return spec;
}

inline game::Game game_of(const RunSpec& spec) {
    return game::Game(descriptor().start(spec));
}

/// Throws if any art or phrase that the game now shows is missing.
inline void show_everything(const game::Game& game, const lang::Language& language, testing::Sketchpad& pad) {
    const game::Frame frame{language, 0.5F};
    game.view().draw(pad.canvas(game.simulation().field()), frame);
    const game::Hud hud = game.view().hud(frame);
    for (const game::Readout& readout : hud.readouts) std::ignore = language(readout.label);
    for (const game::Figure& figure : game.view().summary()) std::ignore = language(figure.label);
    if (hud.aside) std::get<game::Drawing>(hud.aside->value)(pad.canvas({200, 200}), {0, 0, 200, 200});
    for (const game::HudButton& button : hud.buttons) std::ignore = assets::get("art/", button.art);
    if (hud.prompt.empty()) return;
    for (const char* device : {".keyboard", ".mouse", ".touch", ".pad"}) {
        std::ignore = language(std::string(hud.prompt) + device);
    }
}

}  // namespace arcade::brick
