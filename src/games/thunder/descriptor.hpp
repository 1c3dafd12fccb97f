#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::thunder {

[[nodiscard]] game::Descriptor descriptor();

}  // namespace arcade::thunder
