#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::plane {

game::Descriptor descriptor();

}  // namespace arcade::plane
