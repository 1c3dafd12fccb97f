#pragma once

#include "games/fruit/lobby/draft.hpp"

namespace arcade::fruit {

/// What the lobby keeps for the editor through a launch.
struct EditorMemory {
    std::weak_ptr<Draft> draft_on_show;  ///< Expires when the editor closes.
    std::filesystem::path last_folder;   ///< Where the browser was left.
    Ladder ladder = classic;             ///< Of the mode that the player has picked or is playing.
};

/// An editor that a drop opened closes again if nothing in the drop could be read.
enum class Opening : std::uint8_t { by_player, by_drop };

/// `base` is as for a `Draft`.
void open_editor(const game::Services& services, Themes& themes, EditorMemory& memory, std::string_view base,
                 Opening opening);

}  // namespace arcade::fruit
