#pragma once

#include "games/fruit/lobby/themes.hpp"

namespace arcade::fruit {

/// Takes a stored theme to edit, or a built-in set to begin a new one from.
using OpenEditor = std::function<void(std::string_view base)>;

void open_theme_chooser(const lang::Language& language, game::Navigation& navigation, Themes& themes,
                        std::string chosen, OpenEditor open_editor);

}  // namespace arcade::fruit
