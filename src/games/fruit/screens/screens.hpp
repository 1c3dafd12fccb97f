#pragma once

#include "games/fruit/lobby/draft.hpp"
#include "games/fruit/rules/ladder.hpp"

namespace arcade::fruit {

/// What the lobby and its screens share.
struct Studio {
    Wardrobe wardrobe;
    std::weak_ptr<Draft> draft_on_show;  ///< Expires when the editor closes.
    std::filesystem::path last_folder;   ///< Where the browser was left in this launch.
    Ladder ladder = classic;             ///< Of the mode that the player has picked or is playing.

    [[nodiscard]] game::Services& services() const { return wardrobe.services(); }
    [[nodiscard]] const std::string& phrase(std::string_view key) const { return services().language()(key); }
};

void open_theme_chooser(Studio& studio, const std::string& chosen);

/// An editor that a drop opened closes again if nothing in the drop could be read.
enum class Opening : std::uint8_t { by_player, by_drop };
void open_editor(Studio& studio, OwnTheme theme, Opening opening);

/// Lets the player pick up to `most` pictures or, if that is more than one, a folder. Calls back after
/// closing.
void open_browser(Studio& studio, std::size_t most, std::function<void(PathList)> picked);

}  // namespace arcade::fruit
