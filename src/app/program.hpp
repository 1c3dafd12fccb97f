#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::app {

/// Does what `arguments` ask, and returns the exit status: 2 for a wrong flag, 1 for any other failure.
int run_program(std::vector<std::string> arguments, game::Catalog catalog);

}  // namespace arcade::app
