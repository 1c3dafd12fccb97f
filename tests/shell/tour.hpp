#pragma once

#include <functional>

#include "cabinet.hpp"

namespace arcade::testing {

inline constexpr std::array tested_windows{Viewport{480, 480}, Viewport{1280, 720}, Viewport{600, 960},
                                           Viewport{3840, 2160}, Viewport{800, 480}};

/// Looks at the cabinet's present screen, and leaves it on that screen.
using Visit = std::function<void(Cabinet&)>;

/// Stops at every screen, for every mode of every game, with empty tables and with long names and scores.
/// A new screen needs a line here.
void tour_every_screen(std::string_view language, const Visit& visit);

}  // namespace arcade::testing
