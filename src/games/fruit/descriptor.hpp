#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::fruit {

[[nodiscard]] game::Descriptor descriptor();

}  // namespace arcade::fruit
