#pragma once

#include "shell/context.hpp"

namespace arcade::shell {

/// Saves the present run's result as a picture to share, and tells the player where.
void save_postcard(Context& context);

}  // namespace arcade::shell
