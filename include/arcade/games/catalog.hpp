#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::games {

/// The games that `src/games/CMakeLists.txt` lists.
[[nodiscard]] game::Catalog catalog();

}  // namespace arcade::games
