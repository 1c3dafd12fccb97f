#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::brick {

[[nodiscard]] game::Descriptor descriptor();

}  // namespace arcade::brick
