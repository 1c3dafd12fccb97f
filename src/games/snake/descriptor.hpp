#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::snake {

[[nodiscard]] game::Descriptor descriptor();

}  // namespace arcade::snake
