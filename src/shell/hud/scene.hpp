#pragma once

#include "shell/runs/run.hpp"

namespace arcade::shell {

/// What a frame shows of a run that is being played or watched.
struct Scene {
    /// The line under the score.
    struct Standing {
        std::string_view icon;
        std::string words;
        bool is_good = false;
    };

    const Selection& selection;
    const game::Game& game;
    std::string_view score_label = "hud.score";
    std::string subtitle;  ///< Under the game's name.
    Standing standing;
    bool is_replay = false;  ///< Its buttons are only to look at, and the pause button goes back.
    const Rival* rival = nullptr;
};

[[nodiscard]] Scene scene_of(const Run& run, const lang::Language& language);

}  // namespace arcade::shell
