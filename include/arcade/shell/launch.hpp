#pragma once

#include <optional>

#include "arcade/shell/selection.hpp"

namespace arcade::shell {

/// What the command line and the system say about this launch.
struct Launch {
    std::optional<Selection> start;               ///< A run to begin at once, in place of the menu.
    game::FlagValues flags;                       ///< For that run's lobby.
    std::optional<std::uint64_t> seed;            ///< For every run.
    std::uint64_t entropy = 0;                    ///< Where seeds come from otherwise.
    std::optional<std::string> challenge;         ///< A code to start.
    std::optional<std::filesystem::path> replay;  ///< A sent run to open.
    bool continues = false;                       ///< Opens the run that was saved last, paused.
    bool autoplay = false;
    bool fullscreen = false;
    std::optional<std::string> language;
    std::string system_language = "en";
};

}  // namespace arcade::shell
